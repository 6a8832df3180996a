#include "project/store/cache_format.h"

#include "base/packing.h"

#include <algorithm>
#include <cmath>
#include <memory>
#include <nlohmann/json.hpp>
#include <stdexcept>

namespace facetry {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(KnownValue, text, synonyms, id)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(AttributeType, name, values, policy, id)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Phrase, key, text, variants, listings, example, more_examples)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ProposedValue, attribute_type, phrase, score, status, coverage_gain,
                                   similar_to)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(NewTypeMember, phrase, score)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(NameCandidate, name, score)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(DendrogramMerge, left, right, height)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(NewType, suggested_name, score, members, tree, own_names)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(MapPoint, text, attribute_type, is_known, before, after)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ProposedSynonym, attribute_type, value, synonym, score, status)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Coverage, attribute_type, known, accepted, confident)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Findings, values, new_types, synonyms, coverage, map, notes)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(CategoryState, name, listings, types, findings, has_vectors)

namespace {

using nlohmann::json;

constexpr float kWeightSteps = 255;

json pack_links(std::span<const TermLink> links) {
  std::vector<int> terms;
  std::vector<std::uint8_t> weights;
  for (const TermLink link : links) {
    terms.push_back(link.term);
    weights.push_back(std::lround(std::clamp(link.weight, 0.0F, 1.0F) * kWeightSteps));
  }
  return json::array({terms, json::binary(weights)});
}

std::vector<TermLink> unpack_links(const json& packed, std::size_t terms) {
  std::vector<TermLink> links;
  for (const json& term : packed.at(0)) {
    if (term.get<std::size_t>() >= terms) throw std::out_of_range("a link to no term");
    links.push_back({term, static_cast<float>(packed.at(1).get_binary().at(links.size())) / kWeightSteps});
  }
  return links;
}

json pack_term(const Term& term) {
  json senses = json::array();
  for (const TermSense& sense : term.senses)
    senses.push_back(json::array({sense.role, sense.type, sense.score, sense.listings, sense.example}));
  return json::array({term.text, term.listings, senses, pack_links(term.alike), pack_links(term.companions)});
}

Term unpack_term(const json& packed, std::size_t terms) {
  Term term{
      packed.at(0), packed.at(1), {}, unpack_links(packed.at(3), terms), unpack_links(packed.at(4), terms)};
  for (const json& sense : packed.at(2))
    term.senses.push_back({sense.at(0), sense.at(1), sense.at(2), sense.at(3), sense.at(4)});
  return term;
}

}  // namespace

std::string encode(const CategoryState& state) { return compressed(state); }

void decode(std::string_view bytes, CategoryState& state) { decompressed(bytes).get_to(state); }

std::string encode(const Taxonomy& taxonomy) {
  json branches = json::array();
  for (const auto& [path, branch] : taxonomy.branches) {
    json entries = json::array();
    for (const auto& [type, value, policy, type_id] : branch.entries)
      entries.push_back(json::array(
          {type, value.text, value.synonyms, value.id, policy ? json(*policy) : json(), type_id}));
    branches.push_back(json::array({branch.name, branch.id, std::move(entries)}));
  }
  return compressed(branches);
}

void decode(std::string_view bytes, Taxonomy& taxonomy) {
  for (const json& packed : decompressed(bytes)) {
    Taxonomy::Branch branch{packed.at(0), {}, packed.at(1)};
    for (const json& entry : packed.at(2)) {
      const auto policy = entry.at(4).is_null() ? std::nullopt : std::optional(entry.at(4).get<Policy>());
      branch.entries.push_back({entry.at(0), {entry.at(1), entry.at(2), entry.at(3)}, policy, entry.at(5)});
    }
    const CategoryPath path(branch.name);
    taxonomy.branches.emplace(path, std::move(branch));
  }
}

std::string encode(const Glossary& glossary) {
  json terms = json::array();
  for (const Term& term : glossary) terms.push_back(pack_term(term));
  return compressed(terms);
}

void decode(std::string_view bytes, Glossary& glossary) {
  const json terms = decompressed(bytes);
  for (const json& term : terms) glossary.push_back(unpack_term(term, terms.size()));
}

}  // namespace facetry

#include "store/glossary_format.h"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <span>
#include <stdexcept>

namespace facetry {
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
    senses.push_back(json::array({sense.standing, sense.type, sense.score, sense.listings, sense.example}));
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

std::string encode_glossary(const Glossary& glossary) {
  json terms = json::array();
  for (const Term& term : glossary) terms.push_back(pack_term(term));
  std::string bytes;
  json::to_msgpack(terms, bytes);
  return bytes;
}

std::optional<Glossary> decode_glossary(std::string_view bytes) {
  try {
    const json terms = json::from_msgpack(bytes);
    Glossary glossary;
    for (const json& term : terms) glossary.push_back(unpack_term(term, terms.size()));
    return glossary;
  } catch (const json::exception&) {
    return std::nullopt;
  } catch (const std::out_of_range&) {
    return std::nullopt;
  }
}

}  // namespace facetry

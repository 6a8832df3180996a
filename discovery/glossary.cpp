#include "discovery/glossary.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "catalog/text.h"
#include "keywords/phrase.h"

namespace facetry {
namespace {

constexpr int kNeighbourCandidates = 600;  // The likeliest values. Fragments would make poor answers.
constexpr int kNeighboursKept = 20;
constexpr std::size_t kCompanionsKept = 8;
constexpr int kSpellingsSampled = 30;
constexpr float kLeastLift = 2;  // How many times its usual share of the listings a companion must have.

Glossary name_terms(const Category& category, const Candidates& nodes) {
  Glossary terms;
  for (const Span& span : nodes.spans) {
    const std::vector<Spelling> spellings = spellings_of(span.sample(kSpellingsSampled), nodes.corpus);
    terms.push_back({spellings.empty() ? nodes.corpus.vocabulary.text(span.words) : spellings.front().text,
                     static_cast<int>(listings_of(span.occurrences, nodes.corpus).size())});
  }
  for (const Seed& seed : nodes.seeds) {
    Term& term = terms[seed.span];
    const std::string& type = category.types[seed.type].name;
    if (term.senses.empty() || term.senses.back().type != type)
      term.senses.push_back({Standing::known, type, 1, term.listings});
  }
  return terms;
}

void add_reported_senses(const Findings& findings, const Candidates& nodes, Glossary& terms) {
  const std::map<std::string, int> node_of = nodes.by_key();
  const auto add = [&](const Phrase& phrase, Standing standing, const std::string& type, float score) {
    terms[node_of.at(phrase.key)].senses.push_back({standing, type, score, phrase.listings, phrase.example});
  };
  for (const ProposedValue& row : findings.values) {
    // An accepted value is a known one by now.
    if (row.status != Status::accepted) add(row.phrase, Standing::proposed, row.attribute_type, row.score);
  }
  for (int cluster = 1; const NewType& type : findings.new_types) {
    const std::string name(trim(fmt::format("{} {}", cluster++, type.suggested_name)));
    for (const auto& [phrase, score] : type.members) add(phrase, Standing::in_new_type, name, score);
  }
  for (Term& term : terms) {
    std::ranges::stable_sort(term.senses, std::greater(), &TermSense::score);
    for (TermSense& sense : term.senses) {
      const bool is_partial = sense.listings < term.listings;
      sense.example = is_partial ? one_line(sense.example) : "";
    }
  }
}

/// The nodes that occur and are likeliest to be values.
std::vector<int> likely_values(const Network& network, const Glossary& terms) {
  Vector worth = sigmoid(network.features["value"]);
  for (int node = 0; node < network.size(); ++node) {
    if (!terms[node].senses.empty()) worth[node] += terms[node].senses.front().score;
    if (terms[node].listings == 0) worth[node] = 0;
  }
  return highest(worth, std::min<Eigen::Index>(kNeighbourCandidates, (worth.array() > 0).count()));
}

void link_terms(const Network& network, Glossary& terms) {
  const std::vector<int> values = likely_values(network, terms);
  const Matrix alike = overall_similarity(network.views, all_indices(network.size()), values);
  const auto all_listings = static_cast<float>(network.candidates.corpus.listings);
  for (int node = 0; node < network.size(); ++node) {
    Term& term = terms[node];
    for (const int nearest : highest(alike.row(node), kNeighboursKept + 1)) {
      if (values[nearest] != node) term.alike.push_back({values[nearest], alike(node, nearest)});
    }
    for (SparseMatrix::InnerIterator cell(network.encounters.together, node); cell; ++cell) {
      const Term& other = terms[cell.index()];
      const float usual_share = static_cast<float>(other.listings) / all_listings;
      if (cell.index() != node && !other.senses.empty() && cell.value() >= kLeastLift * usual_share)
        term.companions.push_back({cell.index(), cell.value()});
    }
    std::ranges::stable_sort(term.companions, std::greater(), &TermLink::weight);
    term.companions.resize(std::min(term.companions.size(), kCompanionsKept));
  }
}

}  // namespace

Glossary build_glossary(const Category& category, const Network& network, const Findings& findings,
                        std::span<const Assignment> synonyms) {
  Glossary terms = name_terms(category, network.candidates);
  for (const Assignment& synonym : synonyms) {
    Term& term = terms[synonym.node];
    term.senses.push_back(
        {Standing::synonym, category.types[synonym.type].name, synonym.score, term.listings});
  }
  add_reported_senses(findings, network.candidates, terms);
  link_terms(network, terms);
  return terms;
}

}  // namespace facetry

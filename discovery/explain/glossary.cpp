#include "discovery/explain/glossary.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "base/text.h"
#include "keywords/phrases/phrase.h"

namespace facetry {
namespace {

/// Only the likeliest values can be a term's neighbours, since fragments would make poor answers.
constexpr int kNeighbourCandidates = 600;

constexpr int kNeighboursKept = 20;
constexpr std::size_t kCompanionsKept = 8;
constexpr int kSpellingsSampled = 30;
/// A companion must be this many times as common in a term's listings as in all listings.
constexpr float kLeastLift = 2;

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
      term.senses.push_back({TermRole::known, type, 1, term.listings});
  }
  return terms;
}

void add_reported_senses(const Findings& findings, const Candidates& nodes, Glossary& terms) {
  const std::map<std::string, int> node_of = nodes.by_key();
  const auto add = [&](const Phrase& phrase, TermRole role, const std::string& type, float score) {
    terms[node_of.at(phrase.key)].senses.push_back({role, type, score, phrase.listings, phrase.example});
  };
  for (const ProposedValue& row : findings.values) {
    // An accepted value is already in the taxonomy, so `name_terms` has given it its sense.
    if (row.status != Status::accepted) add(row.phrase, TermRole::proposed, row.attribute_type, row.score);
  }
  for (int cluster = 1; const NewType& type : findings.new_types) {
    const std::string name(trim(fmt::format("{} {}", cluster++, type.suggested_name)));
    for (const auto& [phrase, score] : type.members) add(phrase, TermRole::in_new_type, name, score);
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
std::vector<int> likely_values(const CandidateGraph& graph, const Glossary& terms) {
  Vector worth = sigmoid(graph.features["value"]);
  for (int node = 0; node < graph.size(); ++node) {
    if (!terms[node].senses.empty()) worth[node] += terms[node].senses.front().score;
    if (terms[node].listings == 0) worth[node] = 0;
  }
  return highest(worth, std::min<Eigen::Index>(kNeighbourCandidates, (worth.array() > 0).count()));
}

void link_terms(const CandidateGraph& graph, Glossary& terms) {
  const std::vector<int> values = likely_values(graph, terms);
  const Matrix alike = overall_similarity(graph.views, all_indices(graph.size()), values);
  const auto all_listings = static_cast<float>(graph.candidates.corpus.listings);
  for (int node = 0; node < graph.size(); ++node) {
    Term& term = terms[node];
    for (const int nearest : highest(alike.row(node), kNeighboursKept + 1)) {
      if (values[nearest] != node) term.alike.push_back({values[nearest], alike(node, nearest)});
    }
    for (SparseMatrix::InnerIterator cell(graph.encounters.together, node); cell; ++cell) {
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

Glossary build_glossary(const Category& category, const CandidateGraph& graph, const Findings& findings,
                        std::span<const Assignment> synonyms) {
  Glossary terms = name_terms(category, graph.candidates);
  for (const Assignment& synonym : synonyms) {
    Term& term = terms[synonym.node];
    term.senses.push_back(
        {TermRole::synonym, category.types[synonym.type].name, synonym.score, term.listings});
  }
  add_reported_senses(findings, graph.candidates, terms);
  link_terms(graph, terms);
  return terms;
}

}  // namespace facetry

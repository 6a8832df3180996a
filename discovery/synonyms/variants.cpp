#include "discovery/synonyms/variants.h"

#include <algorithm>

#include "discovery/synonyms/spelling_probability.h"

namespace facetry {
namespace {

constexpr float kSureVariant = 0.85F;  // Nobody is asked about a variant, so the bar is high.
constexpr float kLeastHostScore = 0.2F;

/// An assignment into which variants may be merged.
struct VariantHost {
  std::size_t row = 0;
  Wording wording;
};

bool is_variant(const Assignment& guest, const Assignment& host, std::optional<Relation> relation,
                const CandidateGraph& graph) {
  if (relation != Relation::misspelling && relation != Relation::abbreviation &&
      relation != Relation::same_quantity) {
    return false;
  }
  const std::vector<Span>& spans = graph.candidates.spans;
  SpellingEvidence evidence =
      spelling_evidence(*relation, spans[guest.node], spans[host.node], graph.candidates.corpus.vocabulary);
  evidence.type_probability = guest.score;
  evidence.similarity = overall_similarity(graph.views, std::array{guest.node}, std::array{host.node})(0, 0);
  return spelling_probability(evidence) >= kSureVariant;
}

}  // namespace

std::vector<Assignment> merge_variants(std::vector<Assignment> assignments, const CandidateGraph& graph,
                                       const WordNet& wordnet) {
  const Candidates& nodes = graph.candidates;
  std::ranges::stable_sort(assignments, std::greater(), [&](const Assignment& assignment) {
    return nodes.spans[assignment.node].document_frequency;
  });
  std::vector<Assignment> merged;
  std::vector<std::vector<VariantHost>> hosts(nodes.types());
  for (const Assignment& next : assignments) {
    Wording wording(nodes.spans[next.node].words, nodes.corpus.vocabulary, wordnet);
    const auto host = std::ranges::find_if(hosts[next.type], [&](const VariantHost& one) {
      return is_variant(next, merged[one.row], relate(wording, one.wording), graph);
    });
    if (host != hosts[next.type].end()) {
      Assignment& row = merged[host->row];
      std::ranges::copy(next.occurrences, std::back_inserter(row.occurrences));
      row.score = std::max(row.score, next.score);
      continue;
    }
    if (next.score >= kLeastHostScore) hosts[next.type].push_back({merged.size(), std::move(wording)});
    merged.push_back(next);
  }
  std::ranges::stable_sort(merged, std::greater(), &Assignment::score);
  return merged;
}

}  // namespace facetry

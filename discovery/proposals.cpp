#include "discovery/proposals.h"

#include <algorithm>

#include "base/parallel.h"
#include "discovery/features/feature_table.h"
#include "keywords/phrases/phrase.h"

namespace facetry {
namespace {

constexpr int kSimilarShown = 3;

}  // namespace

std::vector<Assignment> assign_types(const Candidates& candidates, const Matrix& probabilities) {
  const std::vector<bool> known = candidates.known();
  std::vector<Assignment> assignments;
  for (int node = 0; node < candidates.size() && probabilities.cols() > 0; ++node) {
    if (known[node] || candidates.spans[node].document_frequency == 0) continue;
    Assignment& assignment = assignments.emplace_back(node);
    assignment.score = probabilities.row(node).maxCoeff(&assignment.type);
    assignment.occurrences = candidates.spans[node].occurrences;
  }
  std::ranges::stable_sort(assignments, std::greater(), &Assignment::score);
  return assignments;
}

std::vector<Assignment> with_senses(std::vector<Assignment> assignments, std::span<const SenseOfType> senses,
                                    const Candidates& candidates) {
  std::erase_if(assignments, [&](const Assignment& assignment) {
    return std::ranges::count(senses, assignment.node, &SenseOfType::node) > 0;
  });
  for (const SenseOfType& sense : senses) {
    const auto seeds = std::ranges::equal_range(candidates.seeds, sense.type, {}, &Seed::type);
    if (std::ranges::count(seeds, sense.node, &Seed::span) == 0)
      assignments.push_back({sense.node, sense.type, sense.score, Status::review, sense.occurrences});
  }
  std::ranges::stable_sort(assignments, std::greater(), &Assignment::score);
  return assignments;
}

std::vector<ProposedValue> describe_proposals(std::span<const Assignment> assignments,
                                              const Category& category, const Candidates& candidates,
                                              std::span<const View> views) {
  const Corpus& corpus = candidates.corpus;
  const std::vector<std::vector<int>> known = candidates.values_by_type();
  std::vector<ProposedValue> rows;
  for (int type = 0; type < candidates.types(); ++type) {
    std::vector<bool> covered(corpus.listings);
    for (const int node : known[type]) {
      for (const int listing : listings_of(candidates.spans[node].occurrences, corpus))
        covered[listing] = true;
    }
    const auto seeds = std::ranges::equal_range(candidates.seeds, type, {}, &Seed::type);
    std::vector<Assignment> of_type;
    std::vector<int> nodes;
    for (const Assignment& assignment : assignments) {
      if (assignment.type != type) continue;
      of_type.push_back(assignment);
      nodes.push_back(assignment.node);
    }
    const Matrix alike = overall_similarity(views, nodes, known[type]);
    const std::size_t first_row = rows.size();
    rows.resize(first_row + of_type.size());
    for_each_index(of_type.size(), [&](int i) {
      const Span span{candidates.spans[nodes[i]].words, of_type[i].occurrences};
      ProposedValue& row = rows[first_row + i];
      row = {category.types[type].name, phrase_of(span, corpus), of_type[i].score, of_type[i].status, 0, {}};
      row.coverage_gain = static_cast<int>(std::ranges::count_if(
          listings_of(span.occurrences, corpus), [&](int listing) { return !covered[listing]; }));
      for (const int nearest : highest(alike.row(i), kSimilarShown)) {
        const std::string& text = category.types[type].values[seeds[nearest].value].text;
        if (std::ranges::find(row.similar_to, text) == row.similar_to.end()) row.similar_to.push_back(text);
      }
    });
  }
  return rows;
}

}  // namespace facetry

#include "discovery/linking/fitted_brands.h"

#include <algorithm>

namespace facetry {
namespace {

constexpr int kReachOfACue = 4;
constexpr float kWeightOfAFit = 0.25F;

/// Tells whether a cue such as "for" or "fits" precedes the occurrence. Commas do not end the list of what a
/// product fits, but "by" and brackets do.
bool follows_a_fit(Occurrence where, const Corpus& corpus) {
  for (int token = where.start;
       token > where.start - kReachOfACue && corpus.tokens[token].boundary > TokenBoundary::separator;
       --token) {
    const Word& before = corpus.word_at(token - 1);
    if (before.cue == Cue::fit) return true;
    if (before.text == "by") break;
  }
  return false;
}

}  // namespace

void penalise_fitted_brands(const Category& category, const Candidates& nodes, Matrix& probabilities) {
  for (int type = 0; type < std::ssize(category.types); ++type) {
    if (!is_brand_type(category.types[type].name)) continue;
    for (int node = 0; node < nodes.size(); ++node) {
      const std::vector<Occurrence>& occurrences = nodes.spans[node].occurrences;
      const auto fitted = static_cast<float>(std::ranges::count_if(
          occurrences, [&](Occurrence where) { return follows_a_fit(where, nodes.corpus); }));
      const float own = static_cast<float>(occurrences.size()) - fitted;
      if (fitted > 0 && probabilities(node, type) < 1)
        probabilities(node, type) *= own / (own + kWeightOfAFit * fitted);
    }
  }
}

}  // namespace facetry

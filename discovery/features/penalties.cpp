#include "discovery/features/penalties.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace facetry {
namespace {

constexpr float kAlwaysEnough = 10;  // A phrase in this many listings is never penalised as rare.
constexpr float kShareThatIsEnough = 1e-3F;
constexpr float kPenaltyPerLogOfShortfall = 3;
constexpr float kPenaltyOfAName = 4;

float penalty_of_rarity(const Span& span, const Corpus& corpus) {
  const float enough = std::min(kShareThatIsEnough * static_cast<float>(corpus.listings), kAlwaysEnough);
  float listings = 0;
  for (const Occurrence where : span.sample(static_cast<int>(kAlwaysEnough))) {
    listings += static_cast<float>(corpus.passage_at(where.start).listings.size());
  }
  return kPenaltyPerLogOfShortfall * std::log(std::max(enough / std::max(listings, 1.0F), 1.0F));
}

}  // namespace

Vector penalties(const Candidates& candidates) {
  const Vocabulary& words = candidates.corpus.vocabulary;
  std::set<std::uint64_t> names{words.hash(candidates.name)};
  for (const std::vector<WordId>& name : candidates.type_names) names.insert(words.hash(name));
  return Vector::NullaryExpr(candidates.size(), [&](Eigen::Index i) {
    const Span& span = candidates.spans[i];
    const bool is_name = names.contains(words.hash(span.words));
    return penalty_of_rarity(span, candidates.corpus) + (is_name ? kPenaltyOfAName : 0);
  });
}

}  // namespace facetry

#include "discovery/doubt.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace facetry {
namespace {

constexpr float kAlwaysEnough = 10;  // Listings.
constexpr float kShareThatIsEnough = 1e-3F;
constexpr float kDoubtPerLogOfShortfall = 3;
constexpr float kDoubtOfAName = 4;

float doubt_of_rarity(const Span& span, const Corpus& corpus) {
  const float enough = std::min(kShareThatIsEnough * static_cast<float>(corpus.listings), kAlwaysEnough);
  float listings = 0;
  for (const Occurrence where : span.sample(static_cast<int>(kAlwaysEnough))) {
    listings += static_cast<float>(corpus.passage_at(where.start).listings.size());
  }
  return kDoubtPerLogOfShortfall * std::log(std::max(enough / std::max(listings, 1.0F), 1.0F));
}

}  // namespace

Vector doubts(const Candidates& candidates) {
  const Vocabulary& words = candidates.corpus.vocabulary;
  std::set<std::uint64_t> names{words.hash(candidates.name)};
  for (const std::vector<WordId>& name : candidates.type_names) names.insert(words.hash(name));
  return Vector::NullaryExpr(candidates.size(), [&](Eigen::Index i) {
    const Span& span = candidates.spans[i];
    return doubt_of_rarity(span, candidates.corpus) +
           (names.contains(words.hash(span.words)) ? kDoubtOfAName : 0);
  });
}

}  // namespace facetry

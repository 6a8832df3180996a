#include "vectors/adagram.h"

#include <gmock/gmock.h>

#include "base/random.h"

namespace facetry {
namespace {

/// Returns the contexts of each sense in turn. A third of their words are common to all senses.
std::vector<ContextWords> planted_contexts(const std::vector<int>& sizes, std::uint64_t seed) {
  Random random(seed);
  std::vector<ContextWords> contexts;
  for (int sense = 1; sense <= std::ssize(sizes); ++sense) {
    for (int i = 0; i < sizes[sense - 1]; ++i) {
      for (int& word : contexts.emplace_back(6))
        word = (random.below(3) == 0 ? 0 : 100 * sense) + random.below(12);
    }
  }
  return contexts;
}

TEST(AdaGram, FindsPlantedSensesAndTellsOccurrencesApart) {
  for (const std::vector<int>& sizes : {std::vector{25, 15}, {170, 30}, {2000, 1000}, {150, 100, 50}}) {
    for (std::uint64_t seed = 0; seed < 5; ++seed) {
      const auto senses = learn_senses(planted_contexts(sizes, seed), {.seed = seed});
      ASSERT_EQ(senses.size(), sizes.size()) << sizes[0] << ", seed " << seed;
      for (int sense = 0, first = 0; sense < std::ssize(sizes); first += sizes[sense++]) {
        const auto is_right = [&](int context) { return context >= first && context < first + sizes[sense]; };
        EXPECT_GE(std::ranges::count_if(senses[sense], is_right), 0.85 * sizes[sense]);
      }
    }
  }
}

TEST(AdaGram, GivesAnUnambiguousWordOneSense) {
  for (const int size : {5, 40, 300, 3000}) {
    for (std::uint64_t seed = 0; seed < 5; ++seed)
      EXPECT_THAT(learn_senses(planted_contexts({size}, seed), {.seed = seed}),
                  testing::ElementsAre(testing::SizeIs(size)));
  }
}

TEST(AdaGram, RepeatsItself) {
  const std::vector<ContextWords> contexts = planted_contexts({60, 40}, 0);
  EXPECT_EQ(learn_senses(contexts, {.seed = 7}), learn_senses(contexts, {.seed = 7}));
}

TEST(AdaGram, TakesContextsThatSayNothing) {
  EXPECT_THAT(learn_senses({}, {}), testing::IsEmpty());
  for (const std::vector<ContextWords>& contexts :
       {std::vector<ContextWords>(3), {{1}, {2}, {-3}}, {{1}, {1}, {1}}})
    EXPECT_THAT(learn_senses(contexts, {}), testing::ElementsAre(testing::ElementsAre(0, 1, 2)));
}

TEST(AdaGram, RefusesBadOptions) {
  EXPECT_THROW(learn_senses({}, {.concentration = 0}), std::invalid_argument);
  EXPECT_THROW(learn_senses({}, {.epochs = 0}), std::invalid_argument);
}

}  // namespace
}  // namespace facetry

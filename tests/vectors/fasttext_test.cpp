#include "vectors/fasttext.h"

#include <gtest/gtest.h>

#include "base/random.h"
#include "tests/vectors/repeatable.h"

namespace facetry {
namespace {

using Sentences = std::vector<std::vector<int>>;

constexpr int kTopicSize = 4;
/// Two topics, then two words that no sentence holds.
const std::vector<std::string> kTopicWords{"crimson", "yellow",   "purple", "black",    "truck",
                                           "buggy",   "airplane", "boat",   "crimsons", "airplanes"};

Sentences one_topic_a_sentence() {
  Random random(0);
  Sentences sentences(400, std::vector<int>(6));
  for (auto& sentence : sentences) {
    const int topic = random.below(2);
    for (int& word : sentence) word = topic * kTopicSize + random.below(kTopicSize);
  }
  return sentences;
}

Matrix topic_cosines() {
  const Matrix vectors = unit_rows(train_fasttext(kTopicWords, one_topic_a_sentence(), {.subsampling = 1}));
  return vectors * vectors.transpose();
}

TEST(FastText, PutsWordsOfOneTopicTogether) {
  const Matrix cosines = topic_cosines();
  const float across = cosines.block(0, kTopicSize, kTopicSize, kTopicSize).maxCoeff();
  for (const int first : {0, kTopicSize}) {
    EXPECT_GT(cosines.block(first, first, kTopicSize, kTopicSize).minCoeff(), across + 0.3F);
  }
}

TEST(FastText, PlacesAnUnseenWordByItsSpelling) {
  const Matrix cosines = topic_cosines();
  EXPECT_GT(cosines(8, 1), cosines(8, 5) + 0.3F);
  EXPECT_GT(cosines(9, 5), cosines(9, 1) + 0.3F);
}

TEST(FastText, StopsAtTheCapOnTokens) {
  const Sentences sentences = one_topic_a_sentence();
  EXPECT_EQ(train_fasttext(kTopicWords, sentences, {.epochs = 1, .max_tokens = 1000}),
            train_fasttext(kTopicWords, sentences, {.epochs = 1000, .max_tokens = 1000}));
}

TEST(FastText, RepeatsInThreads) {
  expect_repeatable_in_threads(
      [](std::uint64_t seed) { return train_fasttext(kTopicWords, one_topic_a_sentence(), {.seed = seed}); });
}

TEST(FastText, CopesWithDegenerateInput) {
  EXPECT_EQ(train_fasttext({}, {}, {}).rows(), 0);
  const std::vector<std::string> words{"a", "", std::string("a\0b", 3), "a", "</s>", "\xff"};
  for (const Sentences& sentences : {Sentences{}, Sentences{{}}, Sentences{std::vector<int>(5000, 0)},
                                     Sentences(2000, {0, 1}), Sentences{{0, 1, 2, 3, 4, 5}}}) {
    const Matrix vectors = train_fasttext(words, sentences, {.dimensions = 7, .subsampling = 1});
    EXPECT_EQ(vectors.rows(), std::ssize(words));
    EXPECT_EQ(vectors.cols(), 7);
    EXPECT_TRUE(vectors.allFinite());
  }
}

TEST(FastText, RejectsAnUnknownWord) {
  EXPECT_THROW(train_fasttext(kTopicWords, Sentences{{0, 10}}, {}), std::invalid_argument);
}

}  // namespace
}  // namespace facetry

#include "discovery/linking/senses.h"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "base/random.h"
#include "tests/keywords/titles.h"

namespace facetry {
namespace {

using Names = std::vector<std::string>;

constexpr int kFlavourType = 0;
constexpr int kColourType = 1;

/// Sweets in wrappers. The taxonomy has `orange` as a flavour only, whatever the titles say.
Category wrapped_sweets(int listings, bool some_wrappers_are_orange) {
  const Names flavours{"orange", "lemon", "mango", "grapefruit", "tangerine", "papaya"};
  Names colours{"red", "blue", "green", "yellow", "purple"};
  Category category{"Sweets", {}, {{"Flavour", {}}, {"Colour", {}}}};
  for (const std::string& flavour : flavours) category.types[kFlavourType].values.push_back({flavour, {}});
  for (const std::string& colour : colours) category.types[kColourType].values.push_back({colour, {}});
  if (some_wrappers_are_orange) colours.emplace_back("orange");
  Random random(1);
  const auto any = [&](const Names& names) { return names[random.below(names.size())]; };
  for (int i = 0; i < listings; ++i) {
    std::string title = fmt::format("Lot{}", i);
    for (const Names& choices : {Names{"sour", "juicy", "tangy"},
                                 flavours,
                                 {"chews", "drops", "taste"},
                                 {"in", "with"},
                                 {"shiny", "bright", "matte"},
                                 colours,
                                 {"foil", "paper", "wrappers"}})
      title += ' ' + any(choices);
    category.listings.push_back({"", title, ""});
  }
  return category;
}

class Senses : public testing::Test {
 protected:
  /// Splits the senses, given a probability of 1 for the known values and 0 for all other nodes.
  std::vector<SenseOfType> senses_in(Category planted) {
    category = std::move(planted);
    CandidateFeatures described = describe_candidates(category, lexicon);
    const Vector logits = Vector::Zero(described.candidates.size());
    StageClock clock;
    graph = build_candidate_graph(
        std::move(described), logits, lexicon.wordnet,
        {.fewest_nodes = 20, .most_nodes = 20, .without = {ModelPart::fasttext, ModelPart::poincare}}, clock);
    Matrix probabilities = Matrix::Zero(graph->size(), graph->candidates.types());
    for (const Seed& seed : graph->candidates.seeds) probabilities(seed.span, seed.type) = 1;
    return split_senses(*graph, probabilities, 0);
  }

  /// The word after each occurrence.
  Names words_after(const SenseOfType& sense) const {
    Names words;
    for (const Occurrence where : sense.occurrences)
      words.push_back(graph->candidates.corpus.word_at(where.end).text);
    return words;
  }

  Lexicon lexicon{shared_wordnet(), nullptr};
  Category category;
  std::optional<CandidateGraph> graph;
};

TEST_F(Senses, AKnownFlavourIsFoundToBeAColourToo) {
  for (const int listings : {150, 1500}) {
    const std::vector<SenseOfType> senses = senses_in(wrapped_sweets(listings, true));
    ASSERT_EQ(senses.size(), 2) << listings;
    const Span& span = graph->candidates.spans[senses[0].node];
    EXPECT_EQ(graph->candidates.corpus.vocabulary.text(span.words), "orange");
    EXPECT_EQ(senses[1].node, senses[0].node);
    EXPECT_EQ(senses[0].type, kFlavourType);
    EXPECT_EQ(senses[1].type, kColourType);
    EXPECT_EQ(senses[0].score, 1);
    EXPECT_GT(senses[1].score, 0.5);
    EXPECT_THAT(words_after(senses[0]), testing::Each(testing::AnyOf("chews", "drops", "taste")));
    EXPECT_THAT(words_after(senses[1]), testing::Each(testing::AnyOf("foil", "paper", "wrappers")));
    EXPECT_EQ(senses[0].occurrences.size() + senses[1].occurrences.size(), span.occurrences.size());
  }
}

TEST_F(Senses, AWordThatIsUsedInOneWayIsNotSplit) {
  EXPECT_TRUE(senses_in(wrapped_sweets(300, false)).empty());
}

TEST_F(Senses, TooFewListingsOrTypesGiveNone) {
  EXPECT_TRUE(senses_in(wrapped_sweets(3, true)).empty());
  Category one_type = wrapped_sweets(150, true);
  one_type.types[kColourType].values.clear();
  EXPECT_TRUE(senses_in(one_type).empty());
  one_type.types.pop_back();
  EXPECT_TRUE(senses_in(one_type).empty());
}

}  // namespace
}  // namespace facetry

#include "eval/metrics.h"

#include <gmock/gmock.h>

namespace facetry {
namespace {

using testing::DoubleEq;
using testing::Optional;

ProposedValue proposal(std::string type, std::string text, float score, Status status = Status::review) {
  ProposedValue row;
  row.attribute_type = std::move(type);
  row.phrase.text = std::move(text);
  row.score = score;
  row.status = status;
  return row;
}

NewType cluster_of(const std::vector<std::string>& texts) {
  NewType type;
  for (const std::string& text : texts) type.members.emplace_back().phrase.text = text;
  return type;
}

/// Four colours are left to find, too few brands to be scored, and two whole types.
class Metrics : public testing::Test {
 protected:
  Scores scores() const { return score_findings(findings, category, answers); }

  Category category{
      "Karts", {{"", "Shiny kart", ""}}, {{"Colour", {{"Red", {}}}}, {"Brand", {{"Torvex", {}}}}}};
  AnswerKey answers{{{"Colour", {"red", "blue", "green", "grey", "gray"}},
                     {"Brand", {"torvex", "wexel"}},
                     {"Material", {"steel", "nylon", "brass", "wood"}},
                     {"Fuel", {"petrol", "diesel", "nitro"}}},
                    /*unsure=*/{"clear"},
                    category.listings,
                    /*judged_from=*/2};
  Findings findings;
};

TEST_F(Metrics, MatchAWorkedExample) {
  findings.values = {proposal("Colour", "BLUE", 0.9F, Status::confident),
                     proposal("Colour", "Fast", 0.8F, Status::confident),
                     proposal("Colour", "Green", 0.7F),
                     proposal("Colour", "Steel", 0.6F),
                     proposal("Colour", "Grey", 0.5F),
                     proposal("Brand", "Wexel", 0.9F, Status::confident)};
  EXPECT_THAT(scores().value_map, Optional(DoubleEq((1 + 2.0 / 3 + 3.0 / 5) / 4)));
  EXPECT_THAT(scores().top_precision, Optional(2.0 / 4));
  EXPECT_THAT(scores().confident_recall, Optional(1.0 / 4));
  EXPECT_EQ(scores().confident, 3);
  EXPECT_EQ(scores().confident_right, 2);
}

TEST_F(Metrics, SkipKnownUnsureAndRarePhrases) {
  findings.values = {proposal("Colour", "Red", 0.9F), proposal("Colour", "Clear", 0.8F),
                     proposal("Colour", "Shiny", 0.7F), proposal("Colour", "Blue", 0.6F)};
  EXPECT_THAT(scores().value_map, Optional(1.0 / 4));
}

TEST_F(Metrics, CountEachSpellingOnceUnderItsBestType) {
  findings.values = {proposal("Colour", "Grey", 0.8F), proposal("Colour", "Blue", 0.5F),
                     proposal("Brand", "Blue", 0.6F)};
  findings.values[0].phrase.variants = {"GREY", "Gray"};
  EXPECT_THAT(scores().value_map, Optional(2.0 / 4));
}

TEST_F(Metrics, RankSynonymsAmongTheValues) {
  findings.values = {proposal("Colour", "Fast", 0.5F)};
  findings.synonyms = {{"Colour", "Red", proposal("", "Blue", 0).phrase, 0.9F}};
  EXPECT_THAT(scores().value_map, Optional(1.0 / 4));
}

TEST_F(Metrics, MatchEachClusterToOneHiddenType) {
  // The first cluster is the best for both types. Material takes it, and leaves Fuel the second.
  findings.new_types = {cluster_of({"Steel", "Nylon", "Brass", "Petrol", "Diesel"}),
                        cluster_of({"Nitro", "Fast"})};
  EXPECT_THAT(scores().new_type_f1, Optional(DoubleEq((6.0 / 9 + 2.0 / 5) / 2)));

  findings.new_types.insert(findings.new_types.begin(), 10, cluster_of({"Fast"}));
  EXPECT_THAT(scores().new_type_f1, Optional(0.0)) << "only the first ten are read";
}

TEST_F(Metrics, AreZeroForNoFindingsButMissingForNothingToFind) {
  EXPECT_THAT(scores().value_map, Optional(0.0));
  category.types.clear();
  EXPECT_EQ(scores().value_map, std::nullopt);
}

TEST_F(Metrics, CombineAsMeansOfSharesAndSumsOfCounts) {
  std::vector<Scores> categories(3);
  categories[0].value_map = 0.25;
  categories[1].value_map = 0.75;
  categories[0].confident = categories[2].confident = 4;
  EXPECT_THAT(combine(categories).value_map, Optional(0.5));
  EXPECT_EQ(combine(categories).new_type_f1, std::nullopt);
  EXPECT_EQ(combine(categories).confident, 8);
}

}  // namespace
}  // namespace facetry

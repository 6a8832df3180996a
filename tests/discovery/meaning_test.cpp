#include <fmt/core.h>
#include <gmock/gmock.h>

#include <set>

#include "discovery/discover.h"
#include "discovery/features/readings.h"
#include "tests/keywords/titles.h"
#include "tests/support/planted.h"

namespace facetry {
namespace {

using testing::Contains;
using testing::IsSupersetOf;
using testing::Not;

/// Runs the whole default job, with the span encoder.
class WithEncoder : public testing::Test {
 protected:
  void SetUp() override {
    if (!resources.encoder)
      GTEST_SKIP() << "The encoder needs the pretrained models, which tools/fetch-model fetches.";
  }

  /// Returns the members of each proposed type, by its name.
  std::map<std::string, Texts> new_types_of(const Category& category) const {
    std::map<std::string, Texts> types;
    for (const NewType& type : discover_category(category, resources, {}).new_types) {
      for (const NewTypeMember& member : type.members)
        types[type.suggested_name].push_back(member.phrase.text);
    }
    return types;
  }

  /// Returns the first `count` proposals for a type.
  Texts best_for(const std::string& type, const Category& category, std::size_t count) const {
    Texts texts;
    for (const ProposedValue& row : discover_category(category, resources, {}).values) {
      if (row.attribute_type == type && texts.size() < count) texts.push_back(row.phrase.text);
    }
    return texts;
  }

  Resources resources = load_resources({FACETRY_LINK_MODEL, fetched_vectors()});
};

TEST_F(WithEncoder, ProposesTheOneMissingTypeAndLittleElse) {
  const auto types = new_types_of(plant(kart_plan(), 300));
  EXPECT_THAT(types, Contains(testing::Pair("Material", IsSupersetOf(kMaterials.hidden))));
  EXPECT_LE(types.size(), 2) << testing::PrintToString(types);
}

TEST_F(WithEncoder, NamesATypeInTheTaxonomysLanguage) {
  const Slot brands{"Marke", kBrands.known, kBrands.hidden};
  const Slot sizes{"Größe", {"Gr. 38", "Gr. 40"}, {"Gr. 42", "Gr. 44"}};
  const Slot colours{"", {}, {"rot", "blau", "schwarz", "grün", "weiß", "grau"}};
  const Category jackets = plant({"Jacken", {brands, {"", {}, {"Jacke"}}, colours, sizes}}, 200);
  EXPECT_THAT(new_types_of(jackets), Contains(testing::Pair("Farbe", IsSupersetOf(colours.hidden))));
}

TEST_F(WithEncoder, ValuesOfAKnownTypeInAnotherLanguageMakeNoNewType) {
  Category karts = plant(kart_plan(), 300);
  const Slot german{"", {}, {"schwarz", "grün", "weiß", "gelb"}};
  std::ranges::copy(plant({"", {kBrands, {"", {}, {"Kart in"}}, german}}, 60).listings,
                    std::back_inserter(karts.listings));
  for (const auto& [name, members] : new_types_of(karts))
    EXPECT_THAT(members, Not(Contains("schwarz"))) << name;
  EXPECT_THAT(best_for("Colour", karts, 10), IsSupersetOf(german.hidden));
}

TEST_F(WithEncoder, KnownValuesThatNoListingHasStillLeadToTheirTypes) {
  Category karts = plant(kart_plan(), 300);
  karts.types = {{"Brand", {{"Nike", {}}, {"Zara", {}}, {"Coach", {}}}},
                 {"Colour", {{"Pink", {}}, {"Beige", {}}}}};
  const std::vector<ProposedValue> rows = discover_category(karts, resources, {}).values;
  for (const auto& [type, text] : {std::pair{"Brand", "Torvex"}, {"Colour", "Blue"}}) {
    const auto row = std::ranges::find(rows, text, [](const ProposedValue& one) { return one.phrase.text; });
    ASSERT_NE(row, rows.end()) << text;
    EXPECT_EQ(row->attribute_type, type);
    EXPECT_GT(row->score, 0.3F) << text;
  }
}

TEST_F(WithEncoder, ARareBrandIsNotHiddenInALargeCategory) {
  Category karts = plant(kart_plan(), 12'000);
  for (const char* colour : {"Red", "Blue", "Green"})
    karts.listings.push_back({"", fmt::format("Vandermolen 1/10 Steel Kart {}", colour), ""});
  const std::vector<ProposedValue> rows = discover_category(karts, resources, {}).values;
  const auto rare =
      std::ranges::find(rows, "Vandermolen", [](const ProposedValue& row) { return row.phrase.text; });
  ASSERT_NE(rare, rows.end());
  EXPECT_EQ(rare->attribute_type, "Brand");
  EXPECT_GT(rare->score, 0.5F);
}

TEST_F(WithEncoder, ATypeOfThousandsOfRareValuesIsNotCutShort) {
  constexpr int kModels = 2700;
  Category karts = plant({"Karts", {kBrands, {"", {}, {"Kart"}}, kColours}, ", "}, 3 * kModels);
  for (int i = 0; Listing & listing : karts.listings)
    listing.title += fmt::format(", Model KX{}B", 1000 + i++ % kModels);
  std::size_t largest = 0;
  for (const auto& [name, members] : new_types_of(karts)) largest = std::max(largest, members.size());
  EXPECT_GT(largest, 2000);
}

TEST(ChooseOccurrences, KeepToTheBudgetAndReachEveryCommonSpan) {
  const Category karts = plant(kart_plan(), 5000);
  const Candidates candidates = find_candidates(karts, shared_wordnet(), 2);
  const std::vector<std::vector<Occurrence>> chosen = choose_occurrences(candidates, 2000);
  std::set<int> passages;
  for (int span = 0; span < candidates.size(); ++span) {
    EXPECT_TRUE(candidates.spans[span].document_frequency < 50 || !chosen[span].empty());
    for (const Occurrence where : chosen[span])
      passages.insert(candidates.corpus.tokens[where.start].passage);
  }
  int tokens = 0;
  for (const int passage : passages)
    tokens += candidates.corpus.passages[passage].end - candidates.corpus.passages[passage].start;
  EXPECT_LE(tokens, 2100);
}

}  // namespace
}  // namespace facetry

#include "keywords/spelling/spelling_relation.h"

#include <gmock/gmock.h>

namespace facetry {
namespace {

using TextPairs = std::initializer_list<std::pair<std::string_view, std::string_view>>;

void expect_relation(std::optional<Relation> relation, TextPairs pairs) {
  const WordNet wordnet;
  for (const auto& [one, other] : pairs) {
    Vocabulary vocabulary(wordnet);
    const std::vector<WordId> first = vocabulary.add(one);
    const std::vector<WordId> second = vocabulary.add(other);
    const Wording a(first, vocabulary, wordnet);
    const Wording b(second, vocabulary, wordnet);
    EXPECT_EQ(relate(a, b), relation) << one << " and " << other;
    EXPECT_EQ(relate(b, a), relation) << other << " and " << one;
  }
}

TEST(SpellingRelation, NamesEachKind) {
  expect_relation(Relation::same_key, {{"16 oz", "16 Ounce"}, {"grey", "Gray"}, {"t-shirt", "tshirts"}});
  expect_relation(Relation::same_quantity, {{"1:10", "1/10"},
                                            {"1.77 m", "177cm"},
                                            {"1,5 l", "1500 ml"},
                                            {"1/2 in", "0.5\""},
                                            {"2 Pack", "pack of 2"}});
  expect_relation(Relation::inflection, {{"striped", "stripes"}, {"long sleeves", "long-sleeved"}});
  expect_relation(Relation::misspelling, {{"burgundy", "burgandy"}, {"Torvex", "Tovrex"}});
  expect_relation(Relation::abbreviation, {{"blk", "black"},
                                           {"XL", "extra large"},
                                           {"XL", "X-Large"},
                                           {"S", "small"},
                                           {"st steel", "stainless steel"}});
  expect_relation(Relation::same_meaning, {{"infant", "baby"}});
}

TEST(SpellingRelation, ContrariesHaveNone) {
  expect_relation(std::nullopt, {{"New with tags", "New without tags"},
                                 {"New w tags", "New without tags"},
                                 {"New with tags", "New withot tags"},
                                 {"NWT", "New without tags"},
                                 {"w/o box", "wooden box"},
                                 {"no iron", "normal iron"},
                                 {"Kabel", "kabellos"},
                                 {"Zucker", "zuckerfrei"},
                                 {"ein Akku", "kein Akku"},
                                 {"dessus", "dessous"},
                                 {"avec sac", "sans sac"},
                                 {"sin gas", "single gas"},
                                 {"-1.50", "1.50"},
                                 {"+2.50", "-2.50"},
                                 {"-5 mm", "0.5 cm"}});
  expect_relation(Relation::abbreviation, {{"w tags", "with tags"}, {"no slv", "no sleeves"}});
  expect_relation(Relation::misspelling, {{"without colar", "without collar"}});
}

TEST(SpellingRelation, ShortOrRealWordsOneLetterApartHaveNone) {
  expect_relation(std::nullopt,
                  {{"Golf", "Gol"}, {"Polo", "Pol"}, {"Kia", "Ka"}, {"plain", "plaid"}, {"mint", "mist"}});
  expect_relation(Relation::abbreviation, {{"gld", "gold"}});
}

TEST(SpellingRelation, DifferentThingsHaveNone) {
  expect_relation(std::nullopt, {{"1.5 oz", "15 oz"},
                                 {"3-5", "3.5"},
                                 {"5 m", "5 mm"},
                                 {"16 GB", "16 MB"},
                                 {"18 V", "18 W"},
                                 {"12/24 V", "0.5 V"},
                                 {"10 x 20", "20 x 10"},
                                 {"D3300", "D3200"},
                                 {"T3", "T3i"},
                                 {"5 D", "D 5"},
                                 {"A+", "A++"},
                                 {"Grade A", "Grade A+"},
                                 {"men", "women"},
                                 {"male", "female"},
                                 {"dark blue", "blue"},
                                 {"XL", "XXL"},
                                 {"vitamin C", "vitamin D"},
                                 {"tan", "tangerine"},
                                 {"cap", "cape"},
                                 {"short", "shirt"},
                                 {"scented", "unscented"},
                                 {"shirt dress", "dress shirt"},
                                 {"红色", "绿色"},
                                 {"", "red"}});
}

}  // namespace
}  // namespace facetry

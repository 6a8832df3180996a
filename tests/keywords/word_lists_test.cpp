#include <fmt/core.h>
#include <gmock/gmock.h>

#include "tests/keywords/titles.h"

namespace facetry {
namespace {

using testing::Contains;
using testing::IsSupersetOf;
using testing::Not;

/// Each title is sold in several models.
std::vector<std::string> phrases_among(const std::vector<std::string>& titles) {
  std::vector<std::string> all;
  for (int model = 0; model < 10; ++model) {
    for (const std::string& title : titles) all.push_back(fmt::format("{}, m{}", title, model));
  }
  return SampleCorpus(titled(all)).texts();
}

TEST(WordLists, OfOtherLanguagesDoNotApplyToEnglish) {
  const auto phrases = phrases_among(
      {"Faux Fur coat for women", "Pour Over kettle with lid", "Von Zorbo cap", "Para Cord, Comic Con"});
  EXPECT_THAT(phrases, IsSupersetOf({"Faux Fur", "Pour Over", "Von Zorbo", "Para Cord", "Comic Con"}));
  EXPECT_THAT(phrases, Not(Contains("with lid")));
}

TEST(WordLists, OfEnglishDoNotApplyToFrench) {
  const auto phrases =
      phrases_among({"Bague Or rose pour femme", "Montre noir avec bracelet sans boîte", "Ballon pour But"});
  EXPECT_THAT(phrases, IsSupersetOf({"Or rose", "But"}));
  EXPECT_THAT(phrases, Not(Contains("pour femme")));
}

TEST(WordLists, OfTwoLanguagesApplyToAMixedCategory) {
  const auto phrases = phrases_among({"black coat with hood", "Mantel schwarz mit Gürtel"});
  for (const char* text : {"with hood", "mit Gürtel"}) EXPECT_THAT(phrases, Not(Contains(text)));
}

TEST(WordLists, MindAccents) {
  const auto phrases = phrases_among({"Faux Fur Mantel FÜR Damen mit Gürtel", "Thé Vert with the tin"});
  EXPECT_THAT(phrases, IsSupersetOf({"Faux Fur", "Thé Vert"}));
  EXPECT_THAT(phrases, Not(Contains("FÜR Damen")));
}

TEST(SellingTalk, IsAnyPraiseOfTheSale) {
  for (const char* talk :
       {"Great Gift", "Top Quality", "Super Fast Delivery", "Ships Free", "Unbeatable Value"})
    EXPECT_THAT(SampleCorpus(titled({fmt::format("kart {}", talk)})).texts(), testing::ElementsAre("kart"))
        << talk;
  EXPECT_THAT(phrases_among({"High Top shoe", "Gift Box", "Super Fast charger"}),
              IsSupersetOf({"High Top", "Gift Box", "Super Fast"}));
  EXPECT_THAT(phrases_among({"Mantel schwarz mit Gürtel, schneller Versand"}), Not(Contains("Versand")));
}

TEST(SellingTalk, IsOutweighedByUseAsABrand) {
  const auto phrases =
      phrases_among({"Torvex jeans", "Wexel jeans", "Dranco jeans", "Zorbo jeans", "Cheap Monday jeans",
                     "WOW jeans", "Great Value jeans", "Cheap Wexel jeans", "Bargain Dranco jeans",
                     "jeans Hot Deal", "Wexel shorts", "Dranco shorts"});
  EXPECT_THAT(phrases, IsSupersetOf({"Cheap Monday", "WOW", "Great Value"}));
  for (const char* text : {"Cheap Wexel", "Bargain", "Hot Deal"}) EXPECT_THAT(phrases, Not(Contains(text)));
}

TEST(SellingTalk, IsOutweighedByAKnownValueOfItsKind) {
  const std::vector<Listing> listings = titled({"kart, Free Delivery, Great Gift"});
  const std::vector<AttributeType> types{{"Service", {{"Express Delivery", {}}}}};
  const Corpus corpus = build_corpus(listings, shared_wordnet(), types);
  std::vector<std::string> blocked;
  for (int token = 0; token < corpus.size(); ++token) {
    if (corpus.tokens[token].blocked) blocked.push_back(corpus.word_at(token).text);
  }
  EXPECT_THAT(blocked, testing::ElementsAre("great", "gift"));
}

}  // namespace
}  // namespace facetry

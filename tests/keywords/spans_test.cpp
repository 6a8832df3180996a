#include <fmt/core.h>
#include <gmock/gmock.h>

#include <random>

#include "catalog/contact_details.h"
#include "keywords/phrase.h"
#include "keywords/pruning.h"
#include "keywords/textrank.h"
#include "tests/keywords/titles.h"

namespace facetry {
namespace {

using testing::Contains;
using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::IsSupersetOf;
using testing::Not;
using testing::UnorderedElementsAre;

std::vector<std::string> spans_in(const std::string& title) { return Shelf(titled({title})).texts(); }

std::string repeated(std::string_view text, int times) {
  std::string all;
  while (times-- > 0) all += text;
  return all;
}

TEST(Spans, HoldAwkwardValuesAsWritten) {
  for (const char* value : {"1:10", "1/10", "2.4GHz", "Li-Po", "12 fl oz", "#10", "3+", "1,000 mAh", "A+++",
                            "S", "XL", "LG", "Crème", "Größe", "gluten free", "frost free", "红色"}) {
    EXPECT_THAT(spans_in(fmt::format("🔥 Acme {} truck", value)), Contains(value));
  }
}

TEST(Spans, GatherVariantsUnderTheCommonestSpelling) {
  const Shelf shelf(titled({"jar 16 oz", "tin 16 oz", "cup 16oz", "mug 16 Ounce", "pot 1.6 oz"}));
  const Phrase phrase = phrase_of(shelf.span("16oz"), shelf.corpus);
  EXPECT_EQ(phrase.text, "16 oz");
  EXPECT_THAT(phrase.variants, UnorderedElementsAre("16oz", "16 Ounce"));
  EXPECT_EQ(phrase.listings, 4);
}

TEST(Spans, JoinNothingAcrossStopWordsOrSeparators) {
  const Shelf shelf(titled({"red with black", "red black"}));
  EXPECT_EQ(shelf.span("red black").occurrences.size(), 1);
  EXPECT_THAT(spans_in("red with black"), UnorderedElementsAre("red", "black", "red with black"));
  EXPECT_THAT(spans_in("Red\nBlue, 16oz | XL"), UnorderedElementsAre("Red", "Blue", "16oz", "XL"));
}

TEST(Spans, LeaveOutSellingTalkAndPrices) {
  EXPECT_THAT(spans_in("L@@K kart FREE Shipping $20 ₩900 ￥５"), ElementsAre("kart"));
  EXPECT_THAT(spans_in("Frost free, delivery extra"), Contains("Frost free"));
}

TEST(Spans, NeitherHoldNorCrossAMask) {
  EXPECT_THAT(spans_in(mask_contact_details("red 202-555-0147 kart")),
              testing::UnorderedElementsAre("red", "kart"));
}

TEST(Spans, NeedEnoughVoicesAndFewEnoughWords) {
  const Shelf shelf(titled({"big red kart one", "big red kart two", "blue blue"}),
                    {.max_words = 2, .min_voices = 2});
  EXPECT_THAT(shelf.texts(), IsSupersetOf({"big red", "red kart"}));
  EXPECT_THAT(shelf.texts(), Each(testing::AnyOf("big", "red", "kart", "big red", "red kart")));
}

TEST(Spans, ThatAreRequiredComeFirstWhateverTheyHold) {
  Shelf shelf(titled({"The Best Offer, Inc kart"}));
  Vocabulary& words = shelf.corpus.vocabulary;
  const std::vector required{words.add("the best offer inc"), words.add("absent"), words.add("ABSENT"),
                             words.add("")};
  const SpanSet set = find_spans(shelf.corpus, required, {});
  EXPECT_THAT(set.required, ElementsAre(0, 1, 1, 2));
  EXPECT_EQ(set.spans[0].voices, 1);
  EXPECT_THAT(set.spans[1].occurrences, IsEmpty());
}

TEST(Mentions, AroundAnOccurrenceStayInItsListing) {
  const Shelf shelf(titled({"alpha", "bravo, charlie", "delta"}));
  const MentionIndex mentions(shelf.corpus, shelf.spans);
  std::vector<std::string_view> near;
  for (const Mention& mention : mentions.around(shelf.span("bravo").occurrences[0], 9))
    near.push_back(shelf.corpus.text(mention));
  EXPECT_THAT(near, ElementsAre("bravo", "charlie"));
}

TEST(Corpus, HearsARepeatedTitleOnce) {
  const Shelf shelf(titled(std::vector<std::string>(500, "Zorbo kart")));
  EXPECT_EQ(shelf.span("Zorbo").voices, 1);
  EXPECT_EQ(phrase_of(shelf.span("Zorbo"), shelf.corpus).listings, 500);
}

TEST(Corpus, HearsARepeatedParagraphOnce) {
  std::vector<Listing> listings;
  const std::string paragraph = repeated("Our family has run Zorbo since the war. ", 2);
  for (const char* colour : {"Red", "Blue", "Green"})
    listings.push_back({"", colour, fmt::format("{} paint. {} Lined.", colour, paragraph)});
  const Shelf shelf(listings);
  EXPECT_EQ(shelf.span("Zorbo").voices, 1);
  EXPECT_THAT(shelf.corpus.passage_at(shelf.span("Zorbo").occurrences[0].start).listings,
              ElementsAre(0, 1, 2));
  EXPECT_EQ(shelf.span("Lined").voices, 3);
}

TEST(Corpus, IgnoresTheOrderOfRows) {
  std::mt19937 random(3);
  const auto words = [&](int count) {
    std::string text;
    while (count-- > 0) text += fmt::format("w{}{}", random() % 3, random() % 7 == 0 ? ". " : " ");
    return text;
  };
  std::vector<Listing> listings(100);
  for (Listing& listing : listings) listing = {"", words(3), words(12)};
  const Shelf before(listings, {});
  std::ranges::shuffle(listings, random);
  const Shelf after(listings, {});
  EXPECT_EQ(after.texts(), before.texts());
  EXPECT_EQ(after.corpus.sentences(), before.corpus.sentences());
  EXPECT_EQ(text_rank(after.corpus, {}), text_rank(before.corpus, {}));
}

TEST(Corpus, MayBeEmpty) {
  const Shelf shelf(titled({"", "🔥 !!!"}));
  EXPECT_EQ(shelf.corpus.voices, 0);
  EXPECT_THAT(shelf.spans, IsEmpty());
  EXPECT_THAT(text_rank(shelf.corpus, {}), Each(Not(testing::IsNan())));
}

TEST(Corpus, TakesGiantDescriptions) {
  constexpr int kTimes = 30'000;
  for (const char* piece : {"red kart ", "1,000,", "+", "ʼ ", "红色", "x", "call 555-0142 ", "Yes. "}) {
    const Shelf shelf({{"", "Kart", repeated(piece, kTimes)}});
    EXPECT_LT(shelf.spans.size(), 20) << piece;
    for (const Span& span : shelf.spans)
      EXPECT_LT(phrase_of(span, shelf.corpus).example.size(), 1000) << piece;
  }
}

TEST(TextRank, PutsAPlantedHubFirst) {
  const Shelf shelf(titled({"alpha hub with", "bravo hub with", "hub delta with", "echo hub", "golf hotel"}));
  const std::vector<float> ranks = text_rank(shelf.corpus, {});
  const auto rank_of = [&](std::string_view word) { return ranks[shelf.span(word).words[0]]; };
  EXPECT_EQ(rank_of("hub"), std::ranges::max(ranks));
  EXPECT_FLOAT_EQ(rank_of("alpha"), rank_of("delta"));
  EXPECT_NEAR(rank_of("golf"), 1, 0.05);
}

TEST(Pruning, FindsUbiquitousAndVerbalPhrases) {
  const Shelf shelf(titled({"kart red", "kart quickly", "kart zorbo", "kart unfold"}));
  EXPECT_TRUE(is_ubiquitous(shelf.span("kart"), shelf.corpus));
  EXPECT_FALSE(is_ubiquitous(shelf.span("red"), shelf.corpus));
  for (const char* text : {"quickly", "kart unfold"})
    EXPECT_TRUE(is_verbal(shelf.span(text), shelf.corpus)) << text;
  for (const char* text : {"red", "zorbo"}) EXPECT_FALSE(is_verbal(shelf.span(text), shelf.corpus)) << text;
}

TEST(Pruning, TakesNamesThatOpenTitlesForBrands) {
  const Shelf shelf(titled({"zorbo Truck", "Apple Truck", "large Truck", "12 Truck"}));
  for (const char* text : {"zorbo", "Apple"})
    EXPECT_TRUE(is_brand_candidate(shelf.span(text), shelf.corpus)) << text;
  for (const char* text : {"large", "12", "Truck"})
    EXPECT_FALSE(is_brand_candidate(shelf.span(text), shelf.corpus)) << text;
}

}  // namespace
}  // namespace facetry

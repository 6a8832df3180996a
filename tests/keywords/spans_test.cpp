#include <fmt/core.h>
#include <gmock/gmock.h>

#include <random>

#include "io/feed/contact_details.h"
#include "keywords/phrases/phrase.h"
#include "keywords/phrases/pruning.h"
#include "keywords/phrases/textrank.h"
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

std::vector<std::string> spans_in(const std::string& title) { return SampleCorpus(titled({title})).texts(); }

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
  const SampleCorpus sample(titled({"jar 16 oz", "tin 16 oz", "cup 16oz", "mug 16 Ounce", "pot 1.6 oz"}));
  const Phrase phrase = phrase_of(sample.span("16oz"), sample.corpus);
  EXPECT_EQ(phrase.text, "16 oz");
  EXPECT_THAT(phrase.variants, UnorderedElementsAre("16oz", "16 Ounce"));
  EXPECT_EQ(phrase.listings, 4);
}

TEST(Spans, JoinNothingAcrossStopWordsOrSeparators) {
  const SampleCorpus sample(titled({"red with black", "red black"}));
  EXPECT_EQ(sample.span("red black").occurrences.size(), 1);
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

TEST(Spans, NeedEnoughDocumentsAndFewEnoughWords) {
  const SampleCorpus sample(titled({"big red kart one", "big red kart two", "blue blue"}),
                            {.max_words = 2, .min_documents = 2});
  EXPECT_THAT(sample.texts(), IsSupersetOf({"big red", "red kart"}));
  EXPECT_THAT(sample.texts(), Each(testing::AnyOf("big", "red", "kart", "big red", "red kart")));
}

TEST(Spans, ThatAreRequiredComeFirstWhateverTheyHold) {
  SampleCorpus sample(titled({"The Best Offer, Inc kart"}));
  Vocabulary& words = sample.corpus.vocabulary;
  const std::vector required{words.add("the best offer inc"), words.add("absent"), words.add("ABSENT"),
                             words.add("")};
  const SpanSet set = find_spans(sample.corpus, required, {});
  EXPECT_THAT(set.required, ElementsAre(0, 1, 1, 2));
  EXPECT_EQ(set.spans[0].document_frequency, 1);
  EXPECT_THAT(set.spans[1].occurrences, IsEmpty());
}

TEST(Mentions, AroundAnOccurrenceStayInItsListing) {
  const SampleCorpus sample(titled({"alpha", "bravo, charlie", "delta"}));
  const MentionIndex mentions(sample.corpus, sample.spans);
  std::vector<std::string_view> near;
  for (const SpanMention& mention : mentions.around(sample.span("bravo").occurrences[0], 9))
    near.push_back(sample.corpus.text(mention));
  EXPECT_THAT(near, ElementsAre("bravo", "charlie"));
}

TEST(Corpus, HearsARepeatedTitleOnce) {
  const SampleCorpus sample(titled(std::vector<std::string>(500, "Zorbo kart")));
  EXPECT_EQ(sample.span("Zorbo").document_frequency, 1);
  EXPECT_EQ(phrase_of(sample.span("Zorbo"), sample.corpus).listings, 500);
}

TEST(Corpus, HearsARepeatedParagraphOnce) {
  std::vector<Listing> listings;
  const std::string paragraph = repeated("Our family has run Zorbo since the war. ", 2);
  for (const char* colour : {"Red", "Blue", "Green"})
    listings.push_back({"", colour, fmt::format("{} paint. {} Lined.", colour, paragraph)});
  const SampleCorpus sample(listings);
  EXPECT_EQ(sample.span("Zorbo").document_frequency, 1);
  EXPECT_THAT(sample.corpus.passage_at(sample.span("Zorbo").occurrences[0].start).listings,
              ElementsAre(0, 1, 2));
  EXPECT_EQ(sample.span("Lined").document_frequency, 3);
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
  const SampleCorpus before(listings, {});
  std::ranges::shuffle(listings, random);
  const SampleCorpus after(listings, {});
  EXPECT_EQ(after.texts(), before.texts());
  EXPECT_EQ(after.corpus.sentences(), before.corpus.sentences());
  EXPECT_EQ(text_rank(after.corpus, {}), text_rank(before.corpus, {}));
}

TEST(Corpus, MayBeEmpty) {
  const SampleCorpus sample(titled({"", "🔥 !!!"}));
  EXPECT_EQ(sample.corpus.distinct_texts, 0);
  EXPECT_THAT(sample.spans, IsEmpty());
  EXPECT_THAT(text_rank(sample.corpus, {}), Each(Not(testing::IsNan())));
}

TEST(Corpus, TakesGiantDescriptions) {
  constexpr int kTimes = 30'000;
  for (const char* piece : {"red kart ", "1,000,", "+", "ʼ ", "红色", "x", "call 555-0142 ", "Yes. "}) {
    const SampleCorpus sample({{"", "Kart", repeated(piece, kTimes)}});
    EXPECT_LT(sample.spans.size(), 20) << piece;
    for (const Span& span : sample.spans)
      EXPECT_LT(phrase_of(span, sample.corpus).example.size(), 1000) << piece;
  }
}

TEST(TextRank, PutsAPlantedHubFirst) {
  const SampleCorpus sample(
      titled({"alpha hub with", "bravo hub with", "hub delta with", "echo hub", "golf hotel"}));
  const std::vector<float> ranks = text_rank(sample.corpus, {});
  const auto rank_of = [&](std::string_view word) { return ranks[sample.span(word).words[0]]; };
  EXPECT_EQ(rank_of("hub"), std::ranges::max(ranks));
  EXPECT_FLOAT_EQ(rank_of("alpha"), rank_of("delta"));
  EXPECT_NEAR(rank_of("golf"), 1, 0.05);
}

TEST(Pruning, FindsUbiquitousAndVerbalPhrases) {
  const SampleCorpus sample(titled({"kart red", "kart quickly", "kart zorbo", "kart unfold"}));
  EXPECT_TRUE(is_ubiquitous(sample.span("kart"), sample.corpus));
  EXPECT_FALSE(is_ubiquitous(sample.span("red"), sample.corpus));
  for (const char* text : {"quickly", "kart unfold"})
    EXPECT_TRUE(is_verbal(sample.span(text), sample.corpus)) << text;
  for (const char* text : {"red", "zorbo"}) EXPECT_FALSE(is_verbal(sample.span(text), sample.corpus)) << text;
}

TEST(Pruning, TakesNamesThatOpenTitlesForBrands) {
  const SampleCorpus sample(titled({"zorbo Truck", "Apple Truck", "large Truck", "12 Truck"}));
  for (const char* text : {"zorbo", "Apple"})
    EXPECT_TRUE(is_brand_candidate(sample.span(text), sample.corpus)) << text;
  for (const char* text : {"large", "12", "Truck"})
    EXPECT_FALSE(is_brand_candidate(sample.span(text), sample.corpus)) << text;
}

}  // namespace
}  // namespace facetry

#include "keywords/words/tokens.h"

#include <gmock/gmock.h>

#include <map>
#include <random>

#include "keywords/phrases/phrase.h"
#include "keywords/words/code_points.h"
#include "tests/keywords/titles.h"

namespace facetry {
namespace {

using testing::ElementsAre;

std::vector<std::string_view> tokens_of(std::string_view text) {
  std::vector<std::string_view> texts;
  for (const Token& token : tokenize(text)) texts.push_back(token.in(text));
  return texts;
}

std::string key_of(std::string_view text) {
  Vocabulary vocabulary(shared_wordnet());
  return vocabulary.key(vocabulary.add(text));
}

/// Pieces that the tokeniser treats specially, any code point, and stray bytes.
std::string random_text(std::mt19937& random) {
  static const std::vector<std::string> pieces{
      "1",  "05",  "a", "Zs", " ",  " ", ".", ",",      "-",      "/", "+",      "#",
      "'",  "\"",  "@", "%",  "°",  "$", "&", "\n",     "oz",     "é", "\u0301", "红色",
      "ー", "ไทย", "🔥", "５", "．", "½", "℃", "\u3164", "\u200D", "ʼ", "𠮷",     "call 555-0142"};
  std::string text;
  for (auto left = random() % 24; left > 0; --left) {
    const auto kind = random() % 8;
    if (kind > 1) {
      text += pieces[random() % pieces.size()];
    } else if (kind == 1) {
      text += static_cast<char>(random());
    } else {
      const auto continuations = 1 + random() % 3;
      text += static_cast<char>((0xFF80U >> continuations) | (random() % (0x40U >> continuations)));
      for (auto i = continuations; i > 0; --i) text += static_cast<char>(0x80 + random() % 0x40);
    }
  }
  return text;
}

TEST(Tokens, KeepThePunctuationOfValues) {
  EXPECT_THAT(tokens_of("1:10, 1/10 (#10) 3+ 1,000 A+++ Men's 50% L@@K."),
              ElementsAre("1:10", "1/10", "#10", "3+", "1,000", "A+++", "Men's", "50%", "L@@K"));
}

TEST(Tokens, PartUnitsFromNumbersButLeaveCodesWhole) {
  EXPECT_THAT(tokens_of("2.4GHz 2.7\" 6' 80's D3300 4x4"),
              ElementsAre("2.4", "GHz", "2.7", "\"", "6", "'", "80's", "D3300", "4x4"));
}

TEST(Tokens, KeepASignButNotADashOrAPlusThatIsPunctuation) {
  for (const std::string number : {"-1.50", "+2.50", "-0,75", "-.5", "−3", "-12", "+4"}) {
    for (const auto& [before, after] :
         {std::pair("", ""), {"Lens ", " 30 pack"}, {"Lens (", ")"}, {"8.6/", " daily"}, {"Wheel ", "mm"}})
      EXPECT_THAT(tokens_of(before + number + after), testing::Contains(number)) << before << number << after;
  }
  for (const char* text :
       {"Case -2 Pack", "SSD +2TB", "Soap -20 Loads", "Tablet -2.4GHz", "Ages 1 -2", "Toy -2-in-1",
        "Pipe 1\"-2\"", "Gauge +/-2 mm", "Kart - 2", "Kart-2", "-2 kg of rice"}) {
    EXPECT_THAT(tokens_of(text), testing::Each(testing::Not(testing::ContainsRegex("^[-+]2")))) << text;
  }
}

TEST(Tokens, RecordTheirBoundariesAndCasing) {
  const std::vector<Token> tokens = tokenize("Li-Po 16oz, RED/blue (new). Next");
  std::vector<TokenBoundary> boundaries(tokens.size());
  std::ranges::transform(tokens, boundaries.begin(), &Token::boundary);
  using enum TokenBoundary;
  EXPECT_THAT(boundaries, ElementsAre(edge, hyphen, space, glued, comma, slash, separator, edge));
  EXPECT_EQ(tokens[0].casing, Casing::capitalised);
  EXPECT_EQ(tokens[2].casing, Casing::none);
  EXPECT_EQ(tokens[4].casing, Casing::upper);
  EXPECT_EQ(tokens[5].casing, Casing::lower);
}

TEST(Tokens, SplitAnyScriptAndKeepAccents) {
  EXPECT_THAT(tokens_of("🔥 Crème Größe красный"), ElementsAre("Crème", "Größe", "красный"));
  EXPECT_THAT(tokens_of("红色遥控越野车"), testing::IsSupersetOf({"红色", "遥控"}));
  EXPECT_THAT(tokens_of("red\u3164\u3164truck"), ElementsAre("red", "truck"));
}

TEST(Tokens, OfAnyBytesAreOrderedAndOnCodePoints) {
  std::mt19937 random(1);
  for (int round = 0; round < 5000; ++round) {
    const std::string text = random_text(random);
    const std::vector<std::uint32_t> boundaries = decode(text).offsets;
    std::uint32_t previous_end = 0;
    for (const Token& token : tokenize(text)) {
      ASSERT_TRUE(previous_end <= token.begin && token.begin < token.end) << text;
      ASSERT_TRUE(std::ranges::binary_search(boundaries, token.begin)) << text;
      ASSERT_TRUE(std::ranges::binary_search(boundaries, token.end)) << text;
      previous_end = token.end;
    }
  }
}

TEST(Keys, OfAnyBytesAreNotEmptyAndTellSpansApart) {
  std::mt19937 random(2);
  std::vector<Listing> listings(500);
  for (Listing& listing : listings) listing = {"", random_text(random), random_text(random)};
  const SampleCorpus sample(listings);
  for (WordId word = 0; word < sample.corpus.vocabulary.size(); ++word)
    ASSERT_NE(sample.corpus.vocabulary[word].key, "");
  std::map<std::string, int> spans_with_key;
  for (const Span& span : sample.spans) {
    const Phrase phrase = phrase_of(span, sample.corpus);
    ASSERT_EQ(++spans_with_key[sample.corpus.vocabulary.key(span.words)], 1) << phrase.text;
    ASSERT_THAT(phrase.example, testing::HasSubstr(phrase.text));
  }
}

TEST(Keys, AreSharedBySpellingsOfOneValue) {
  const std::vector<std::vector<std::string_view>> values{
      {"16 oz", "16oz", "16 Ounce", "16.0 ounces", "１６ＯＺ", "١٦ oz"},
      {"1.5 kg", "１．５ｋｇ", "1.5㎏"},
      {"1/2", "½", "１／２", "1⁄2"},
      {"1 1/2 in", "1½ in"},
      {"3-5", "3–5", "3‑5"},
      {"0.5", ".5"},
      {"1,000 mAh", "1000mah"},
      {"12 fl oz", "12 Fluid Ounces"},
      {"6 ft", "6'", "6′"},
      {"6 inch", "6\"", "6''", "6″"},
      {"-18°C", "−18℃"},
      {"A++", "Ａ＋＋"},
      {"TRAXXAS", "Traxxas"},
      {"grey", "gray"},
      {"Li-Po", "LiPo", "li po"},
      {"Crème", "Cre\u0300me", "creme"},
      {"İnox", "inox"},
      {"Größe", "GROSSE"},
      {"Men's", "Men’s", "Men´s", "Menʼs", "mens"},
      {"battery", "batteries"}};
  for (const auto& spellings : values) {
    for (const std::string_view spelling : spellings)
      EXPECT_EQ(key_of(spelling), key_of(spellings[0])) << spelling;
  }
}

TEST(Keys, OfDifferentQuantitiesDiffer) {
  std::map<std::string, std::string_view> seen;
  for (const char* text :
       {"1.5 oz",   "15 oz",   "1 5 oz", "1,5 oz", "1.5 lb", "1/5 oz", "１．６ oz", "1 6 oz", "A",
        "A+",       "A++",     "A+++",   "3-5",    "3.5",    "3:5",    "3/5",       "35",     "3+",
        "3",        "#3",      "3%",     ".3",     "3'",     "3\"",    "3 m",       "3 ms",   "3 mm",
        "3㎏",      "3㎖",     "1½",     "11/2",   "10²",    "102",    "0,500",     "500",    "0500",
        "1234,567", "1234567", "1.000",  "1",      "-5.5°",  "5.5°",   "-18℃",      "18℃",    "18℉",
        "٢ ٧",      "٢٧",      "S",      "XS",     "XL",     "XXL"}) {
    const auto [entry, is_new] = seen.try_emplace(key_of(text), text);
    EXPECT_TRUE(is_new) << text << " and " << entry->second;
  }
}

TEST(Keys, TellSignsApart) {
  for (const std::string amount : {"1.50", "5", "2 inch", "12mm", "0,75 dpt", "10%"}) {
    EXPECT_NE(key_of('-' + amount), key_of(amount));
    EXPECT_NE(key_of('-' + amount), key_of('+' + amount));
    EXPECT_EQ(key_of('-' + amount), key_of("−" + amount));
  }
}

// Questions' ids are made of keys, and sheets that are still out must match.
TEST(Keys, StayAsTheyWere) {
  EXPECT_EQ(key_of("Faux Fur"), "fauxfur");
  EXPECT_EQ(key_of("für Kinder"), "furkinder");
  EXPECT_EQ(key_of("+2.50"), "+2.50");
  EXPECT_EQ(key_of("Case -2 Pack"), "case2pack");
}

TEST(EditDistance, CountsCodePointsAndSwaps) {
  EXPECT_EQ(edit_distance("kitten", "sitting"), 3);
  EXPECT_EQ(edit_distance("crème", "creme"), 1);
  EXPECT_EQ(edit_distance("fibre", "fiber"), 1);
  EXPECT_EQ(edit_distance("", "红色"), 2);
}

}  // namespace
}  // namespace facetry

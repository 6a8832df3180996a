#include "search/query.h"

#include <gmock/gmock.h>

#include "tests/support/properties.h"
#include "tests/support/tables.h"

namespace facetry {
namespace {

using testing::ElementsAre;

TEST(SearchQuery, HasFieldsPhrasesAndFreeText) {
  const SearchQuery query = parse_query(
      R"(slim application:"iphone 7" "Net content":12oz 1:10 15" brand: “Wexel Co” category:"Toys > RC")");
  EXPECT_THAT(query.conditions,
              ElementsAre(SearchCondition{"", "slim"}, SearchCondition{"application", "iphone 7"},
                          SearchCondition{"Net content", "12oz"}, SearchCondition{"", "1:10"},
                          SearchCondition{"", "15\""}, SearchCondition{"brand", "Wexel Co"}));
  EXPECT_THAT(query.subtrees, ElementsAre("Toys > RC"));
}

TEST(SearchQuery, TakesPriceRangesAsPeopleWriteThem) {
  using Range = std::pair<std::optional<double>, std::optional<double>>;
  const std::vector<std::pair<std::string, Range>> ranges{
      {"5..20", {5, 20}}, {"$5-$20.50", {5, 20.5}}, {"..20", {{}, 20}},    {"5..", {5, {}}},
      {"<=20", {{}, 20}}, {">5", {5, {}}},          {"9.99", {9.99, 9.99}}};
  for (const auto& [text, range] : ranges) {
    const SearchQuery query = parse_query("price:" + text);
    EXPECT_EQ(Range(query.min_price, query.max_price), range) << text;
  }
  EXPECT_THAT([] { parse_query("price:cheap"); }, rejects_with("price:10..50"));
}

RC_GTEST_PROP(SearchQuery, QuotedTextStaysText, ()) {
  std::string text = *awkward_text();
  std::erase(text, '"');
  const std::vector<SearchCondition> as_text{{"", text}};
  RC_ASSERT(parse_query('"' + text + '"').conditions == as_text);
}

}  // namespace
}  // namespace facetry

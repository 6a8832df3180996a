#include "search/query.h"

#include <gmock/gmock.h>

#include "tests/support/properties.h"
#include "tests/support/tables.h"

namespace facetry::search {
namespace {

using testing::ElementsAre;

TEST(Query, HasFieldsPhrasesAndFreeText) {
  const Query query = parse_query(
      R"(slim application:"iphone 7" "Net content":12oz 1:10 15" brand: “Wexel Co” category:"Toys > RC")");
  EXPECT_THAT(query.conditions, ElementsAre(Condition{"", "slim"}, Condition{"application", "iphone 7"},
                                            Condition{"Net content", "12oz"}, Condition{"", "1:10"},
                                            Condition{"", "15\""}, Condition{"brand", "Wexel Co"}));
  EXPECT_THAT(query.subtrees, ElementsAre("Toys > RC"));
}

TEST(Query, TakesPriceRangesAsPeopleWriteThem) {
  using Range = std::pair<std::optional<double>, std::optional<double>>;
  const std::vector<std::pair<std::string, Range>> ranges{
      {"5..20", {5, 20}}, {"$5-$20.50", {5, 20.5}}, {"..20", {{}, 20}},    {"5..", {5, {}}},
      {"<=20", {{}, 20}}, {">5", {5, {}}},          {"9.99", {9.99, 9.99}}};
  for (const auto& [text, range] : ranges) {
    const Query query = parse_query("price:" + text);
    EXPECT_EQ(Range(query.min_price, query.max_price), range) << text;
  }
  EXPECT_THAT([] { parse_query("price:cheap"); }, rejects_with("price:10..50"));
}

RC_GTEST_PROP(Query, QuotedTextStaysText, ()) {
  std::string text = *awkward_text();
  std::erase(text, '"');
  const std::vector<Condition> as_text{{"", text}};
  RC_ASSERT(parse_query('"' + text + '"').conditions == as_text);
}

}  // namespace
}  // namespace facetry::search

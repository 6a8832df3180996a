#include <fmt/format.h>
#include <gmock/gmock.h>

#include "io/feed/feed.h"
#include "io/feed/price.h"
#include "io/table/limits.h"
#include "tests/support/scratch_folder.h"

namespace facetry {
namespace {

/// There are enough rows for cells, characters and line ends to straddle blocks, parts and chunks.
TEST(Streaming, ALargeUnsortedFeedKeepsEveryListingInOrder) {
  const auto title_of = [](int i, std::string_view accent) {
    return fmt::format("Caf{} {:x<{}}\n{}", i > 20'000 ? accent : "e", "", 700 + i % 7, i);
  };
  constexpr int kRows = 40'000;
  static_assert(700 * kRows > kLargestRow + kLargestRow / 2);
  const ScratchFolder folder;
  std::string csv = "id,category,title\r\n";
  std::string lines;
  for (int i = 0; i < kRows; ++i) {
    csv += fmt::format("{},C{},\"{}\"\r\n", i, i % 3, title_of(i, "\xE9"));
    std::string title = title_of(i, "é");
    lines += fmt::format(R"({{"id": {}, "category": "C{}", "title": "{}"{}}})"
                         "\n",
                         i, i % 3, title.replace(title.find('\n'), 1, "\\n"),
                         i == kRows - 1 ? R"(, "price": 5)" : "");
  }
  for (const auto& path : {folder.write("feed.csv", csv), folder.write("feed.jsonl", lines)}) {
    const Feed feed = read_feed({.listings = {path}, .encoding = Encoding("windows-1252")});
    ASSERT_EQ(feed.spooled_categories.size(), 3);
    const std::vector<Listing> listings = feed.spooled_categories[0].load();
    ASSERT_EQ(listings.size(), kRows / 3 + 1);
    for (int i = 0; i < kRows; i += 3) ASSERT_EQ(listings[i / 3].title, title_of(i, "é"));
    EXPECT_EQ(listings.back().price, path.extension() == ".csv" ? "" : "5");
  }
}

TEST(Prices, AreReadAsShopsWriteThem) {
  const std::vector<std::pair<std::string, std::optional<double>>> prices{
      {"12.99", 12.99}, {"$1,299.00", 1299}, {"1.299,50 €", 1299.5}, {"12,5", 12.5}, {"15 USD", 15},
      {"1 299", 1299},  {"1,299", 1299},     {"0.125", 0.125},       {"$.99", 0.99}, {"Rs. 1,29,999", 129999},
      {"EUR 7", 7},     {"15USD", 15},       {"1234.567", 1234.567}, {"Rs.99", 99},  {"-5", {}},
      {"2 for 10", {}}, {"1.5E+3", {}},      {"on request", {}},     {"", {}},       {"#DIV/0!", {}},
      {"#ДЕЛ/0!", {}},  {"Err:502", {}}};
  for (const auto& [text, price] : prices) EXPECT_EQ(parse_price(text), price) << text;
}

}  // namespace
}  // namespace facetry

#include <fmt/format.h>
#include <xlsxwriter.h>

#include "io/feed/feed.h"
#include "io/feed/price.h"
#include "tests/support/properties.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/tables.h"

namespace facetry {
namespace {

using Prices = std::vector<std::optional<double>>;

Prices prices_in(const std::filesystem::path& file) {
  Prices prices;
  for (const Listing& listing : read_feed({{file}}).spooled_categories.at(0).load())
    prices.push_back(parse_price(listing.price));
  return prices;
}

/// The workbook has a row for each number format, and then one that has the number as text.
std::filesystem::path priced_workbook(const ScratchFolder& folder, double price,
                                      const std::vector<const char*>& codes) {
  std::filesystem::path file = folder.path() / "book.xlsx";
  lxw_workbook* const workbook = workbook_new(file.c_str());
  lxw_worksheet* const sheet = workbook_add_worksheet(workbook, nullptr);
  lxw_row_t row = 2;
  worksheet_write_string(sheet, row, 0, "title", nullptr);
  worksheet_write_string(sheet, row, 1, "price", nullptr);
  for (const char* code : codes) {
    lxw_format* const format = workbook_add_format(workbook);
    format_set_num_format(format, code);
    worksheet_write_string(sheet, ++row, 0, "Kart", nullptr);
    worksheet_write_number(sheet, row, 1, price, format);
  }
  worksheet_write_string(sheet, ++row, 0, "Kart", nullptr);
  worksheet_write_string(sheet, row, 1, fmt::to_string(price).c_str(), nullptr);
  EXPECT_EQ(workbook_close(workbook), LXW_NO_ERROR);
  return file;
}

RC_GTEST_PROP(TypedNumbers, AreThatPrice, ()) {
  const double price = *rc::gen::inRange(0, 2'000'000) / *rc::gen::element(1.0, 100.0, 1000.0, 10'000.0);
  const std::optional<double> as_text = parse_price(fmt::to_string(price));
  const ScratchFolder folder;
  const std::string lines =
      fmt::format("{{\"title\": \"a\", \"price\": {0}}}\n{{\"title\": \"b\", \"price\": \"{0}\"}}\n", price);
  RC_ASSERT(prices_in(folder.write("feed.jsonl", lines)) == (Prices{price, as_text}));
  RC_ASSERT(prices_in(priced_workbook(folder, price, {"0.00"})) == (Prices{price, as_text}));
}

TEST(TypedNumbers, KeepTheirDigitsOutsidePrices) {
  const ScratchFolder folder;
  EXPECT_THAT(cells_of(folder.write("feed.json", R"([{"value": 1.125}])"), "value"),
              testing::ElementsAre("1.125"));
}

TEST(TypedNumbers, PaddingAndCurrenciesMakeNoDate) {
  const ScratchFolder folder;
  EXPECT_EQ(
      prices_in(priced_workbook(folder, 7.125, {R"(_-* #,##0\ _H_U_F_-)", "General_m", "0.00 USD", "*d0"})),
      (Prices{7.125, 7.125, 7.125, 7.125, 7125}));
  EXPECT_EQ(prices_in(priced_workbook(folder, 7.125, {"d-mmm_)", "mm:ss.00", "[$-407]dd.mm.yyyy;@"})),
            (Prices{{}, {}, {}, 7125}));
}

}  // namespace
}  // namespace facetry

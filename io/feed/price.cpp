#include "io/feed/price.h"

#include <re2/re2.h>

#include <algorithm>
#include <charconv>
#include <string>

namespace facetry {

std::optional<double> parse_price(std::string_view text) {
  double price = 0;
  const bool is_plain = text.find_first_not_of("0123456789.") == std::string_view::npos &&
                        (text.size() < 4 || text[text.size() - 4] != '.');
  if (is_plain && !text.empty() &&
      std::from_chars(text.begin(), text.end(), price) == std::from_chars_result{text.end(), {}})
    return price;
  // The dot of `Rs.99` ends a word, but that of `$.99` starts a fraction.
  static const RE2 amount(
      R"((?:\pL\.|[^\d.,-])*([1-9]\d{0,2}(?:,\d\d)*(?:[.,' \x{A0}\x{202F}]\d{3})+|\d*)(?:[.,](\d+))?\D*)");
  // A spreadsheet's errors hold digits too: `#DIV/0!` in Excel, and `Err:502` in LibreOffice.
  if (text.starts_with('#') || text.starts_with("Err:")) return std::nullopt;
  std::string whole;
  std::string fraction;
  if (text.empty() || !RE2::FullMatch(text, amount, &whole, &fraction)) return std::nullopt;
  std::erase_if(whole, [](char c) { return c < '0' || c > '9'; });
  const std::string plain = whole + '.' + fraction;
  if (std::from_chars(plain.data(), plain.data() + plain.size(), price).ec != std::errc())
    return std::nullopt;
  return price;
}

std::string number_as_price(std::string_view number) {
  static const RE2 like_thousands(R"([1-9]\d{0,2}\.\d{3})");
  return std::string(number) + (RE2::FullMatch(number, like_thousands) ? "0" : "");
}

std::string price_in(const Row& row, std::optional<Column> column) {
  const bool is_typed = column && std::ranges::count(row.fractions, *column) > 0;
  return is_typed ? number_as_price(row[column]) : std::string(row[column]);
}

}  // namespace facetry

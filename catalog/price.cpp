#include "catalog/price.h"

#include <re2/re2.h>

#include <charconv>
#include <string>

namespace facetry {

std::optional<double> parse_price(std::string_view text) {
  static const RE2 amount(R"(([1-9]\d{0,2}(?:,\d\d)*(?:[.,' \x{A0}\x{202F}]\d{3})+\b|\d+)(?:[.,](\d+))?)");
  std::string whole;
  std::string fraction;
  if (text.empty() || !RE2::PartialMatch(text, amount, &whole, &fraction)) return std::nullopt;
  if (const std::size_t start = text.find(whole);
      fraction.empty() && start > 0 && text[start - 1] == '.' &&
      (start == 1 || std::isalpha(static_cast<unsigned char>(text[start - 2])) == 0))
    fraction.swap(whole);  // `$.99`, but not `Rs.99`.
  std::erase_if(whole, [](char c) { return c < '0' || c > '9'; });
  const std::string plain = whole + '.' + fraction;
  double price = 0;
  if (std::from_chars(plain.data(), plain.data() + plain.size(), price).ec != std::errc())
    return std::nullopt;
  return price;
}

}  // namespace facetry

#include "discovery/quantity.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <optional>
#include <vector>

namespace facetry {
namespace {

struct Conversion {
  std::string_view symbol;
  double factor = 1;
  std::string_view base;
};

// Only exact ones: sellers round `1 inch` to `25 mm`, and disagree on the gigabytes in a terabyte.
constexpr auto kConversions = std::to_array<Conversion>({{"mm", 1e-3, "m"},
                                                         {"cm", 1e-2, "m"},
                                                         {"ft", 12, "inch"},
                                                         {"yd", 36, "inch"},
                                                         {"mcg", 1e-6, "g"},
                                                         {"mg", 1e-3, "g"},
                                                         {"kg", 1e3, "g"},
                                                         {"lb", 16, "oz"},
                                                         {"ml", 1e-3, "l"},
                                                         {"mhz", 1e6, "hz"},
                                                         {"ghz", 1e9, "hz"},
                                                         {"kw", 1e3, "w"},
                                                         {"mah", 1e-3, "ah"},
                                                         {"hr", 60, "min"},
                                                         {"year", 12, "month"},
                                                         {"pcs", 1, "count"}});

Conversion conversion_of(const Unit& unit) {
  const auto* found = std::ranges::find(kConversions, unit.symbol, &Conversion::symbol);
  return found == kConversions.end() ? Conversion{unit.symbol, 1, unit.symbol} : *found;
}

std::optional<double> parse_decimal(std::string_view text) {
  double number = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
  return error == std::errc() && end == text.end() ? std::optional(number) : std::nullopt;
}

/// `12/24 V` offers a choice, so only halves, quarters and so on are taken for fractions.
std::optional<double> parse_amount(std::string_view text) {
  const std::size_t slash = text.find('/');
  if (slash == std::string_view::npos) return parse_decimal(text);
  const std::optional<double> above = parse_decimal(text.substr(0, slash));
  const std::optional<double> below = parse_decimal(text.substr(slash + 1));
  const bool is_fraction =
      above && below && *above < *below && std::fmod(*above, 2) == 1 && std::fmod(64, *below) == 0;
  return is_fraction ? std::optional(*above / *below) : std::nullopt;
}

std::string with_standard_marks(std::string number) {
  std::ranges::replace(number, ':', '/');
  std::ranges::replace(number, ',', '.');
  return number;
}

}  // namespace

std::pair<double, std::string_view> in_base_unit(double amount, const Unit& unit) {
  const Conversion conversion = conversion_of(unit);
  return {amount * conversion.factor, conversion.base};
}

std::string quantity_key(std::span<const Word* const> words) {
  std::vector<std::string> numbers;
  std::vector<std::string_view> others;
  for (std::size_t i = 0; i < words.size(); ++i) {
    const Word& word = *words[i];
    if (!word.is_number) {
      if (word.key != "of") others.push_back(word.key);
      continue;
    }
    numbers.push_back(with_standard_marks(word.key));
    const std::optional<Unit> unit = i + 1 < words.size() ? words[i + 1]->unit : std::nullopt;
    if (const std::optional<double> amount = parse_amount(numbers.back()); amount && unit) {
      const Conversion conversion = conversion_of(*unit);
      numbers.back() = fmt::format("{:.12g}", *amount * conversion.factor);
      others.push_back(conversion.base);
      ++i;
    }
  }
  if (numbers.empty()) return {};
  // `SPF 50` is `50 SPF`, but the order matters in a code: `D5` is not `5D`.
  const bool is_code = std::ranges::any_of(others, [](std::string_view word) { return word.size() <= 2; });
  return fmt::format("{}|{}|{}", fmt::join(numbers, " "), fmt::join(others, " "),
                     is_code && words.front()->is_number);
}

}  // namespace facetry

#include "keywords/spelling/quantity.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <optional>
#include <vector>

namespace facetry {
namespace {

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
  return {amount * unit.factor, unit.base};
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
      const auto [base_amount, base] = in_base_unit(*amount, *unit);
      numbers.back() = fmt::format("{:.12g}", base_amount);
      others.push_back(base);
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

#include "offers/specifics.h"

#include <algorithm>
#include <bit>
#include <charconv>
#include <set>

#include "discovery/quantity.h"
#include "tagging/title_types.h"

namespace facetry::offers {
namespace {

constexpr auto kEditions =
    std::to_array<std::string_view>({"plus", "pro", "max", "mini", "ultra", "lite", "xl"});
constexpr auto kSides = std::to_array<std::string_view>(
    {"left", "right", "front", "rear", "boy", "girl", "upper", "lower", "inner", "outer"});

unsigned bit_of(std::string_view word, std::span<const std::string_view> words) {
  const auto found = std::ranges::find(words, word);
  return found == words.end() ? 0 : 1U << (found - words.begin());
}

void add_amount(double size, const Unit& unit, Specifics& specifics) {
  const auto [in_base, base] =
      unit.symbol == "tb" ? std::pair(1000 * size, std::string_view("gb")) : in_base_unit(size, unit);
  specifics.amounts.push_back({std::string(base == "pack" ? "count" : base), in_base});
  if (unit.symbol == "g" && size >= 32 && size <= 512 && std::has_single_bit(static_cast<unsigned>(size)))
    specifics.amounts.push_back({"gb", size});
}

/// Whether `a`'s largest amount in a unit is none of `b`'s, which has some.
bool lacks_largest(const Specifics& a, const Specifics& b, const std::string& unit) {
  double largest = 0;
  for (const auto& amount : a.amounts)
    largest = amount.unit == unit ? std::max(largest, amount.size) : largest;
  const auto is_near = [&](const Specifics::Amount& one) {
    return one.unit == unit && std::abs(one.size - largest) <= 0.03 * largest;
  };
  return largest > 0 && std::ranges::none_of(b.amounts, is_near);
}

bool has_other_number(const Specifics& a, const Specifics& b) {
  const auto lacks = [](const Specifics& title, const Specifics::Number& number) {
    return title.digits.find(number.text) == std::string::npos;
  };
  return std::ranges::any_of(a.numbers, [&](const Specifics::Number& ours) {
    return lacks(b, ours) && std::ranges::any_of(b.numbers, [&](const Specifics::Number& theirs) {
             return ours.name == theirs.name && lacks(a, theirs);
           });
  });
}

}  // namespace

Specifics specifics_of(const tagging::Line& title, std::span<const int> types,
                       const tagging::WordBook& book) {
  static const Word none;
  const auto word_at = [&](int t) -> const Word& {
    return t >= 0 && t < title.size() ? book.vocabulary()[title.words[t]] : none;
  };
  const auto is_named = [&](int t) {
    return t >= 0 &&
           ((types[t] >= tagging::brand && types[t] <= tagging::model) || types[t] == tagging::application);
  };
  Specifics specifics;
  for (int t = 0; t < title.size(); ++t) {
    const Word& word = word_at(t);
    const bool is_joined = t + 1 < title.size() && !divides(title.tokens[t + 1].joint);
    const Word& next = is_joined ? word_at(t + 1) : none;
    specifics.sides |= bit_of(word.key, kSides);
    const unsigned edition = bit_of(word.has_digit && word.key.ends_with('+') ? "plus" : word.key, kEditions);
    specifics.edition_words |=
        word.key.ends_with("plus") || word.key == "+" ? bit_of("plus", kEditions) : edition;
    if (is_named(t - 1)) specifics.editions |= edition;
    if (!word.has_digit) continue;
    double size = 0;
    if (word.is_number) std::from_chars(word.key.data(), word.key.data() + word.key.size(), size);
    if (size > 0 && next.unit) {
      add_amount(size, *next.unit, specifics);
      continue;
    }
    std::string text = word.key + (is_joined && title.tokens[t + 1].joint == Joint::glued ? next.text : "");
    std::erase(text, '+');
    specifics.digits += text + ' ';
    if (size > 0 && word_at(t - 1).text == "of") {
      specifics.amounts.push_back({"count", size});
    } else if (size > 0 && next.text == next.key + 's') {
      specifics.amounts.push_back({'#' + next.key, size});
    } else if (is_named(t - 1) && !word_at(t - 1).has_digit && !divides(title.tokens[t].joint)) {
      specifics.numbers.push_back({book[title.words[t - 1]].key, text});
    }
  }
  return specifics;
}

Clash clash_of(const Specifics& a, const Specifics& b) {
  constexpr unsigned kFirstSides = 0x55555555;
  const unsigned only_a = a.sides & ~b.sides;
  const unsigned only_b = b.sides & ~a.sides;
  if ((((only_a & (only_b >> 1)) | (only_b & (only_a >> 1))) & kFirstSides) != 0) return Clash::identity;

  static const std::set<std::string_view> sizes{"l", "oz", "fl", "g", "count", "inch", "ah"};
  const bool is_other_edition = (a.editions & ~b.edition_words) != 0 || (b.editions & ~a.edition_words) != 0;
  Clash worst = is_other_edition || has_other_number(a, b) ? Clash::size : Clash::none;
  for (const auto& [unit, size] : a.amounts) {
    if (!lacks_largest(a, b, unit) || !lacks_largest(b, a, unit)) continue;
    if (unit == "gb") return Clash::identity;
    worst = std::max(worst, sizes.contains(unit) || unit.starts_with('#') ? Clash::size : Clash::measure);
  }
  return worst;
}

}  // namespace facetry::offers

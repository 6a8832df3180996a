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

/// A title's word, and those beside it, which are empty across a separator.
struct Place {
  const Word& before;
  const Word& word;
  const Word& next;
  bool follows_name = false;
  bool is_glued_to_next = false;
};

void add_edition(const Place& place, Specifics& specifics) {
  const std::string& key = place.word.key;
  const unsigned edition = bit_of(place.word.has_digit && key.ends_with('+') ? "plus" : key, kEditions);
  specifics.edition_words |= key.ends_with("plus") || key == "+" ? bit_of("plus", kEditions) : edition;
  if (place.follows_name) specifics.editions |= edition;
}

void add_digits(const Place& place, Specifics& specifics) {
  const auto& [before, word, next, follows_name, is_glued_to_next] = place;
  double size = 0;
  if (word.is_number) std::from_chars(word.key.data(), word.key.data() + word.key.size(), size);
  if (size > 0 && next.unit) {
    add_amount(size, *next.unit, specifics);
    return;
  }
  std::string text = word.key + (is_glued_to_next ? next.text : "");
  std::erase(text, '+');
  specifics.digits += text + ' ';
  if (size > 0 && before.text == "of") {
    specifics.amounts.push_back({"count", size});
  } else if (size > 0 && next.text == next.key + 's') {
    specifics.amounts.push_back({'#' + next.key, size});
  } else if (follows_name && !before.has_digit && !before.key.empty()) {
    specifics.numbers.push_back({tagging::hash_of(before.key), text});
  }
}

}  // namespace

Specifics specifics_of(const tagging::Line& title, std::span<const int> types,
                       const tagging::WordBook& book) {
  static const Word none;
  const auto joint_at = [&](int t) {
    return t > 0 && t < title.size() ? title.tokens[t].joint : Joint::edge;
  };
  const auto word_across = [&](int gap, int t) -> const Word& {
    return divides(joint_at(gap)) ? none : book.vocabulary()[title.words[t]];
  };
  const auto is_name = [](int type) {
    return (type >= tagging::brand && type <= tagging::model) || type == tagging::application;
  };
  Specifics specifics;
  for (int t = 0; t < title.size(); ++t) {
    const Place place{word_across(t, t - 1), book.vocabulary()[title.words[t]], word_across(t + 1, t + 1),
                      t > 0 && is_name(types[t - 1]), joint_at(t + 1) == Joint::glued};
    specifics.sides |= bit_of(place.word.key, kSides);
    add_edition(place, specifics);
    if (place.word.has_digit) add_digits(place, specifics);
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

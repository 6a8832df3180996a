#include "offers/specifics.h"

#include <algorithm>
#include <bit>
#include <charconv>
#include <set>

#include "base/text.h"
#include "keywords/spelling/units.h"
#include "keywords/words/languages.h"
#include "tagging/titles/title_types.h"

namespace facetry {
namespace {

std::vector<std::string> words_in(WordList list) {
  std::vector<std::string> words;
  for (const std::string_view entry : Languages::all().entries(list))
    std::ranges::move(split(entry, ' '), std::back_inserter(words));
  return words;
}

unsigned bit_of(std::string_view word, std::span<const std::string> words) {
  const auto found = std::ranges::find(words, word);
  return found == words.end() ? 0 : 1U << (found - words.begin());
}

unsigned edition_bit(std::string_view word) {
  static const std::vector<std::string> editions = words_in(WordList::editions);
  return bit_of(word, editions);
}

/// The two words of a pair get an even bit and the bit above it.
unsigned side_bit(std::string_view word) {
  static const std::vector<std::string> sides = words_in(WordList::sides);
  return bit_of(word, sides);
}

/// Converts by the table of units, and by two loose rules that would merge distinct values if they were in
/// it. Offers are compared within a few percent, so a terabyte may be 1000 or 1024 GB. And one seller's
/// `2 pack` is another's `2 count`, though a taxonomy keeps pack size and count apart.
Specifics::Amount amount_of(double size, const Unit& unit) {
  if (unit.symbol == "tb") return {"gb", 1000 * size};
  return {std::string(unit.base == "pack" ? "count" : unit.base), size * unit.factor};
}

/// Whether two amounts in this base unit are sizes in which a product is sold, and not measurements of it.
/// The unit's quantity cannot decide this: lengths in inches are mostly sizes, and those in metres are not.
bool is_selling_size(std::string_view unit) {
  static const std::set<std::string_view> units{"l", "oz", "fl", "g", "count", "inch", "ah"};
  return units.contains(unit) || unit.starts_with('#');
}

void add_amount(double size, const Unit& unit, Specifics& specifics) {
  specifics.amounts.push_back(amount_of(size, unit));
  // Sellers write `64G` for 64 GB, so a power of two in that range counts as both grams and gigabytes.
  if (unit.symbol == "g" && size >= 32 && size <= 512 && std::has_single_bit(static_cast<unsigned>(size)))
    specifics.amounts.push_back({"gb", size});
}

/// Whether `a` has an amount in this unit, and `b` has none within 3% of `a`'s largest.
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

/// A title's word and its neighbours. A neighbour across a separator is an empty word.
struct WordInContext {
  const Word& before;
  const Word& word;
  const Word& next;
  bool follows_name = false;
  bool is_glued_to_next = false;
};

void add_edition(const WordInContext& context, Specifics& specifics) {
  const std::string& key = context.word.key;
  const unsigned edition = edition_bit(context.word.has_digit && key.ends_with('+') ? "plus" : key);
  specifics.edition_words |= key.ends_with("plus") || key == "+" ? edition_bit("plus") : edition;
  if (context.follows_name) specifics.editions |= edition;
}

void add_digits(const WordInContext& context, Specifics& specifics) {
  const auto& [before, word, next, follows_name, is_glued_to_next] = context;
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
    specifics.numbers.push_back({hash_of(before.key), text});
  }
}

}  // namespace

Specifics specifics_of(const Line& title, std::span<const int> types, const WordFeatureCache& word_cache) {
  static const Word none;
  const auto boundary_at = [&](int t) {
    return t > 0 && t < title.size() ? title.tokens[t].boundary : TokenBoundary::edge;
  };
  const auto word_across = [&](int gap, int t) -> const Word& {
    return divides(boundary_at(gap)) ? none : word_cache.vocabulary()[title.words[t]];
  };
  Specifics specifics;
  for (int t = 0; t < title.size(); ++t) {
    const WordInContext context{word_across(t, t - 1), word_cache.vocabulary()[title.words[t]],
                                word_across(t + 1, t + 1), t > 0 && is_name_or_application(types[t - 1]),
                                boundary_at(t + 1) == TokenBoundary::glued};
    specifics.sides |= side_bit(context.word.key);
    add_edition(context, specifics);
    if (context.word.has_digit) add_digits(context, specifics);
  }
  return specifics;
}

Clash clash_of(const Specifics& a, const Specifics& b) {
  constexpr unsigned kFirstSides = 0x55555555;
  const unsigned only_a = a.sides & ~b.sides;
  const unsigned only_b = b.sides & ~a.sides;
  const unsigned opposed = (only_a & (only_b >> 1)) | (only_b & (only_a >> 1));
  if ((opposed & kFirstSides) != 0) return Clash::identity;

  const bool is_other_edition = (a.editions & ~b.edition_words) != 0 || (b.editions & ~a.edition_words) != 0;
  Clash worst = is_other_edition || has_other_number(a, b) ? Clash::size : Clash::none;
  for (const auto& [unit, size] : a.amounts) {
    if (!lacks_largest(a, b, unit) || !lacks_largest(b, a, unit)) continue;
    if (unit == "gb") return Clash::identity;
    worst = std::max(worst, is_selling_size(unit) ? Clash::size : Clash::measure);
  }
  return worst;
}

}  // namespace facetry

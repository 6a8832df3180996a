#include "keywords/spelling/contrast.h"

#include <algorithm>
#include <set>

namespace facetry {
namespace {

using PhraseWords = std::span<const Word* const>;

std::set<std::string_view> entries_in_any_language(WordList list) {
  const std::vector<std::string_view> entries = Languages::all().entries(list);
  return {entries.begin(), entries.end()};
}

bool is_listed_negation(std::string_view text) {
  static const std::set<std::string_view> negations = entries_in_any_language(WordList::negations);
  return negations.contains(text);
}

/// Whether a phrase holds a negation. Pairs of words are tried too, because `w/o` is two tokens.
bool is_negated(PhraseWords words) {
  const auto spell_one = [](const Word* a, const Word* b) { return is_listed_negation(a->text + b->text); };
  return std::ranges::any_of(words, is_listed_negation, &Word::text) ||
         std::ranges::adjacent_find(words, spell_one) != words.end();
}

bool is_opposite_of(const Word& one, const Word& other) {
  static const std::set<std::string_view> opposites = entries_in_any_language(WordList::opposites);
  static const std::set<std::string_view> endings = entries_in_any_language(WordList::negating_endings);
  return opposites.contains(one.text + ' ' + other.text) ||
         (one.text.starts_with(other.text) &&
          endings.contains(std::string_view(one.text).substr(other.text.size())));
}

/// Whether a word that only `a` has is the opposite of a word of `b`.
bool opposes(PhraseWords a, PhraseWords b) {
  return std::ranges::any_of(a, [&](const Word* one) {
    return std::ranges::count(b, one->key, &Word::key) == 0 &&
           std::ranges::any_of(b, [&](const Word* other) { return is_opposite_of(*one, *other); });
  });
}

}  // namespace

bool is_negation(const Word& word) { return is_listed_negation(word.text); }

bool are_contrary(PhraseWords a, PhraseWords b) {
  return is_negated(a) != is_negated(b) || opposes(a, b) || opposes(b, a);
}

}  // namespace facetry

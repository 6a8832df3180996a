#include "keywords/spelling/spelling_relation.h"

#include <algorithm>
#include <numeric>

#include "keywords/spelling/contrast.h"
#include "keywords/spelling/quantity.h"
#include "keywords/words/code_points.h"
#include "keywords/words/word_forms.h"

namespace facetry {
namespace {

using WordRun = std::span<const Word* const>;

constexpr std::size_t kShortestStem = 3;
constexpr std::size_t kShortestMisspelt = 5;  // Shorter words are one letter from too many others.
constexpr std::size_t kShortestTwiceMisspelt = 9;
constexpr std::size_t kLongestAbbreviation = 6;

bool is_vowel(char c) { return std::string_view("aeiou").find(c) != std::string_view::npos; }

/// Whether a word is in the Latin, Greek or Cyrillic alphabet. In scripts with few letters to a word, one
/// changed letter makes another word.
bool is_plain_word(const Word* word) {
  return std::ranges::all_of(decode(word->key).values, [](char32_t c) { return c >= U'a' && c < U'\u0530'; });
}

bool has_verb_ending(const Word& word) { return !word.has_digit && has_participle_ending(word.key); }

/// Removes a word's ending: `striped` and `stripes` become `strip`, and `slipping` becomes `slip`.
std::string stem_of(const Word& word) {
  std::string stem = word.key;
  if (!word.in_dictionary() && !has_verb_ending(word)) return stem;
  for (const std::string_view ending : {"ed", "ing", "es", "e"}) {
    if (!stem.ends_with(ending) || stem.size() < ending.size() + kShortestStem) continue;
    stem.resize(stem.size() - ending.size());
    break;
  }
  if (stem.size() > kShortestStem && stem.back() == stem[stem.size() - 2]) stem.pop_back();
  return stem;
}

std::string letters_of(WordRun words) {
  std::string letters;
  for (const Word* word : words) letters += word->key;
  return letters;
}

std::string without_doubles(std::string letters) {
  letters.erase(std::ranges::unique(letters).begin(), letters.end());
  return letters;
}

/// Returns what is left of each phrase without the words with which both start or end.
std::pair<WordRun, WordRun> differing_parts(WordRun a, WordRun b) {
  while (!a.empty() && !b.empty() && a.front()->key == b.front()->key) {
    a = a.subspan(1);
    b = b.subspan(1);
  }
  while (!a.empty() && !b.empty() && a.back()->key == b.back()->key) {
    a = a.first(a.size() - 1);
    b = b.first(b.size() - 1);
  }
  return {a, b};
}

bool is_misspelling(WordRun a, WordRun b) {
  const std::string one = letters_of(a);
  const std::string other = letters_of(b);
  const auto [shorter, longer] = std::minmax({one.size(), other.size()});
  const int slips = shorter >= kShortestTwiceMisspelt ? 2 : 1;
  if (one[0] != other[0] || longer < kShortestMisspelt || longer - shorter > 1) return false;
  const auto is_real = [](WordRun words) { return std::ranges::all_of(words, &Word::in_dictionary); };
  if (is_real(a) && is_real(b)) return without_doubles(one) == without_doubles(other);
  return edit_distance(one, other) <= slips;
}

/// Whether `letters` start `word`, or are its first letter and some of its consonants. `x` can stand for
/// `ex`.
bool shortens(std::string_view letters, std::string_view word) {
  if (word.starts_with("ex") && letters[0] == 'x') word.remove_prefix(1);
  if (letters[0] != word[0]) return false;
  if (letters == word) return true;
  // A word without vowels is short already: `XL` is not `XXL`.
  if (word.size() < 4 || std::ranges::none_of(word, is_vowel)) return false;
  if (word.starts_with(letters)) return true;
  std::size_t at = 0;
  return std::ranges::all_of(letters.substr(1), [&](char c) {
    at = word.find(c, at + 1);
    return !is_vowel(c) && at != std::string_view::npos;
  });
}

/// Whether `letters` can be cut into a short form of each word in turn. Connectors may be left out.
bool spells_out(std::string_view letters, WordRun words) {
  if (words.empty()) return letters.empty();
  const WordRun rest = words.subspan(1);
  for (std::size_t size = 1; size <= letters.size(); ++size) {
    if (shortens(letters.substr(0, size), words[0]->text) && spells_out(letters.substr(size), rest))
      return true;
  }
  return words[0]->function == Function::connector && spells_out(letters, rest);
}

/// Whether a word could be an abbreviation. WordNet lists most pairs of letters, and some longer
/// abbreviations in one sense, so those count. `tan` is a real word, and so is `with`, which WordNet lacks.
bool looks_abbreviated(const Word* word) {
  if (word->function == Function::connector) return false;
  const int senses = std::reduce(word->senses.begin(), word->senses.end());
  return word->text.size() <= 2 || senses <= (word->text.size() == 3 ? 1 : 0);
}

bool is_abbreviation(WordRun brief, WordRun full) {
  const std::string letters = letters_of(brief);
  // No one shortens a word to save one letter, unless that is its only vowel: `gld` is `gold`, but `Gol` is
  // no `Golf`.
  const std::size_t least_saved = std::ranges::any_of(letters, is_vowel) ? 2 : 1;
  return letters.size() <= kLongestAbbreviation && letters.size() + least_saved <= letters_of(full).size() &&
         std::ranges::all_of(brief, looks_abbreviated) && spells_out(letters, full);
}

/// Rules out nearly every pair before any string is built.
bool start_alike(const Wording& a, const Wording& b) {
  const auto initial = [](const std::string& key) { return key.starts_with("ex") ? 'x' : key[0]; };
  return a.key[0] == b.key[0] || initial(a.key) == initial(b.key);
}

std::optional<Relation> relate_letters(WordRun a, WordRun b) {
  const auto is_plain = [](WordRun words) {
    return !words.empty() && std::ranges::none_of(words, &Word::has_digit) &&
           std::ranges::all_of(words, is_plain_word);
  };
  if (!is_plain(a) || !is_plain(b)) return std::nullopt;
  if (a[0]->unit && b[0]->unit && a[0]->unit->symbol != b[0]->unit->symbol) return std::nullopt;
  if (is_misspelling(a, b)) return Relation::misspelling;
  if (is_abbreviation(a, b) || is_abbreviation(b, a)) return Relation::abbreviation;
  return std::nullopt;
}

std::optional<Relation> relate_forms(const Wording& a, const Wording& b) {
  if (!a.quantity.empty() && a.quantity == b.quantity) return Relation::same_quantity;
  if (a.stem == b.stem && (a.is_inflected || b.is_inflected)) return Relation::inflection;
  if (start_alike(a, b)) {
    const auto [one, other] = differing_parts(a.words, b.words);
    if (const std::optional<Relation> relation = relate_letters(one, other)) return relation;
  }
  if (std::ranges::find_first_of(a.meanings, b.meanings) != a.meanings.end()) return Relation::same_meaning;
  return std::nullopt;
}

}  // namespace

Wording::Wording(std::span<const WordId> phrase, const Vocabulary& vocabulary, const WordNet& wordnet)
    : key(vocabulary.key(phrase)) {
  std::string lemma;
  for (const WordId id : phrase) {
    const Word& word = vocabulary[id];
    words.push_back(&word);
    lemma += (lemma.empty() ? "" : " ") + word.key;
    stem += stem_of(word) + ' ';
    is_inflected = is_inflected || has_verb_ending(word);
  }
  quantity = quantity_key(words);
  // WordNet takes `L` for fifty and `2` for a deuce.
  if (!quantity.empty() || key.size() <= 2) return;
  for (const PartOfSpeech part : {PartOfSpeech::noun, PartOfSpeech::adjective}) {
    if (const std::vector<SynsetId> senses = wordnet.senses(lemma, part); !senses.empty())
      meanings.push_back(senses.front());
  }
}

std::optional<Relation> relate(const Wording& a, const Wording& b) {
  if (a.key == b.key) return Relation::same_key;
  const std::optional<Relation> relation = relate_forms(a, b);
  return relation && !are_contrary(a.words, b.words) ? relation : std::nullopt;
}

std::vector<std::string> lookup_keys(const Word& word) {
  if (word.is_number) return {quantity_key(std::array{&word})};
  if (word.has_digit) return {};
  std::vector<std::string> keys{word.key, stem_of(word)};
  if (word.key.size() < kShortestMisspelt) return keys;
  for (std::size_t i = 1; i < word.key.size(); ++i) keys.push_back(std::string(word.key).erase(i, 1));
  return keys;
}

}  // namespace facetry

#include "keywords/words/vocabulary.h"

#include <algorithm>
#include <tuple>

#include "base/enums.h"
#include "keywords/words/code_points.h"

namespace facetry {
namespace {

/// Returns a number's standard spelling: `1,000` becomes `1000`, `3.0` becomes `3` and `.5` becomes `0.5`.
std::string number_key(std::string_view number) {
  if (number.starts_with('-') || number.starts_with('+')) return number[0] + number_key(number.substr(1));
  const auto digits_from = [&](std::size_t start) {
    return std::min(number.find_first_not_of("0123456789", start), number.size()) - start;
  };
  // `0,500` and `1234,567` have a decimal comma.
  const bool has_groups = !number.starts_with("0,") && digits_from(0) <= 3;
  std::string key = number.starts_with('.') ? "0" : "";
  for (std::size_t i = 0; i < number.size(); ++i) {
    if (number[i] != ',' || !has_groups || digits_from(i + 1) != 3) key += number[i];
  }
  if (key.ends_with(".0")) key.resize(key.size() - 2);
  return key;
}

/// Returns a word's singular. A plural that WordNet lists has a meaning of its own (`shorts`, `glasses`), and
/// stays.
std::string singular(const std::string& word, const WordNet& wordnet) {
  const auto ends_with_any = [&](std::initializer_list<std::string_view> endings) {
    return std::ranges::any_of(endings, [&](std::string_view ending) { return word.ends_with(ending); });
  };
  if (word.size() < 4 || !word.ends_with('s') || ends_with_any({"ss", "us"}) || wordnet.knows(word))
    return word;
  std::string stem = word.substr(0, word.size() - 1);
  if (wordnet.knows(stem)) return stem;
  if (word.ends_with("ies")) return word.substr(0, word.size() - 3) + 'y';
  return ends_with_any({"ches", "shes", "sses", "xes"}) ? word.substr(0, word.size() - 2) : stem;
}

/// Returns the alphabetically first of two spellings that are one edit apart and share all their senses, such
/// as `gray` for `grey`.
std::string standard_spelling(std::string word, const WordNet& wordnet) {
  if (word.size() < 4) return word;
  for (const PartOfSpeech part : {PartOfSpeech::adjective, PartOfSpeech::noun}) {
    const std::vector<SynsetId> senses = wordnet.senses(word, part);
    if (senses.empty()) continue;
    for (const std::string& lemma : wordnet.synset(senses[0]).lemmas) {
      if (lemma < word && edit_distance(lemma, word) == 1 &&
          std::ranges::is_permutation(senses, wordnet.senses(lemma, part))) {
        return lemma;
      }
    }
  }
  return word;
}

/// Each number becomes `0`: `16.1` and `8` have one form, and `d3300` has that of `d90`.
std::string form_of(std::string_view key) {
  std::string form;
  for (const char c : key) {
    const bool continues_number = form.ends_with('0') && (is_ascii_digit(c) || c == '.' || c == ',');
    if (!continues_number) form += is_ascii_digit(c) ? '0' : c;
  }
  return form;
}

Word describe_word(const std::string& text, const WordNet& wordnet) {
  Word word;
  word.text = text;
  word.unit = find_unit(text);
  word.has_digit = std::ranges::any_of(text, is_ascii_digit);
  word.is_number = word.has_digit && std::ranges::none_of(text, [](char c) { return c >= 'a' && c <= 'z'; });
  if (word.has_digit) {
    word.key = word.is_number ? number_key(text) : text;
  } else if (text == "&") {
    word.key = "and";
  } else {
    word.key = standard_spelling(singular(text, wordnet), wordnet);
    for (const PartOfSpeech part : kPartsOfSpeech) {
      word.senses[index_of(part)] = static_cast<int>(wordnet.senses(word.key, part).size());
    }
  }
  return word;
}

}  // namespace

void PhraseHash::add(const Word& word) {
  if (word.key.empty()) return;
  const auto mix = [this](char c) { hash_ = hash_with(hash_, c); };
  if (ends_in_digit_ && is_ascii_digit(word.key.front())) mix(' ');
  std::ranges::for_each(word.key, mix);
  ends_in_digit_ = is_ascii_digit(word.key.back());
}

WordId Vocabulary::add_word(std::string_view spelling) {
  const auto [entry, is_new_spelling] = by_spelling_.try_emplace(std::string(spelling), 0);
  if (!is_new_spelling) return entry->second;
  // A word that folds to nothing, such as a foot mark, would vanish from every phrase's identity.
  std::string text = fold(spelling);
  if (text.empty()) text = spelling;
  // An accent makes another word only where a list tells the two apart: `für` and `fur`, `thé` and `the`.
  const auto role_of = [&](std::string_view word) {
    return std::pair(function_of(word, languages_), cue_of(word, languages_));
  };
  const std::string accented = fold_keeping_accents(spelling);
  const auto role = role_of(accented);
  const auto [folded, is_new_word] = by_text_.try_emplace(role == role_of(text) ? text : accented, size());
  if (is_new_word) {
    Word& word = words_.emplace_back(describe_word(text, *wordnet_));
    std::tie(word.function, word.cue) = role;
    word.form = forms_.try_emplace(form_of(word.key), forms()).first->second;
  }
  return entry->second = folded->second;
}

std::vector<WordId> Vocabulary::add(std::string_view text, std::span<const Token> tokens) {
  std::vector<WordId> ids;
  ids.reserve(tokens.size());
  bool expects_unit = false;
  for (const Token& token : tokens) {
    WordId id = add_word(token.in(text));
    const std::optional<Unit> unit = words_[id].unit;
    const bool is_unit = unit && expects_unit && !divides(token.boundary);
    if (is_unit) id = add_word(unit->symbol);
    expects_unit = words_[id].is_number || (is_unit && unit->symbol == "fl");
    ids.push_back(id);
  }
  return ids;
}

std::vector<std::string> Vocabulary::texts() const {
  std::vector<std::string> all(words_.size());
  std::ranges::transform(words_, all.begin(), &Word::text);
  return all;
}

std::uint64_t Vocabulary::hash(std::span<const WordId> phrase) const {
  PhraseHash hash;
  for (const WordId id : phrase) hash.add(words_[id]);
  return hash.value();
}

std::string Vocabulary::key(std::span<const WordId> phrase) const {
  std::string joined;
  for (const WordId id : phrase) {
    const std::string& next = words_[id].key;
    if (!joined.empty() && is_ascii_digit(joined.back()) && is_ascii_digit(next[0])) joined += ' ';
    joined += next;
  }
  return joined;
}

std::string Vocabulary::text(std::span<const WordId> phrase) const {
  std::string joined;
  for (const WordId id : phrase) joined += (joined.empty() ? "" : " ") + words_[id].text;
  return joined;
}

}  // namespace facetry

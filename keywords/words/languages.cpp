#include "keywords/words/languages.h"

#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <map>
#include <set>
#include <string>

#include "base/text.h"
#include "keywords/words/code_points.h"
#include "keywords/words/tokens.h"

namespace facetry {
namespace {

constexpr std::size_t kMostTextsRead = 2000;
constexpr std::size_t kMostBytesRead = 500;  // Of each text.
constexpr double kAssumedShareOfEnglish = 0.02;
constexpr double kLeastShareOfMainLanguage = 0.2;

struct ListFile {
  std::string_view language;
  WordList list;
  std::string_view text;
};

struct ListEntry {
  std::string folded;
  std::size_t language = 0;
};

/// The lists of all languages. English is language 0.
struct ListIndex {
  ListIndex() {
    const std::vector<ListFile> files{
#include "word_lists.inc"
    };
    for (const auto& [code, list, text] : files) {
      const std::size_t language = numbers.try_emplace(code, numbers.size()).first->second;
      for (const std::string& line : split(text, '\n')) {
        entries[list].push_back({fold(line), language});
        holders[list][fold_keeping_accents(line)] |= std::uint64_t{1} << language;
      }
    }
  }

  [[nodiscard]] std::uint64_t holders_of(WordList list, std::string_view word) const {
    const auto& words = holders.at(list);
    const auto found = words.find(std::string(word));
    return found == words.end() ? 0 : found->second;
  }

  std::map<std::string_view, std::size_t> numbers{{"en", 0}};
  std::map<WordList, std::vector<ListEntry>> entries;
  std::map<WordList, absl::flat_hash_map<std::string, std::uint64_t>> holders;  ///< A bit for each language.
};

const ListIndex& list_index() {
  static const ListIndex index;
  return index;
}

bool is_ascii(std::string_view text) {
  return std::ranges::all_of(text, [](unsigned char c) { return c <= 0x7F; });
}

/// How many of the texts hold each word.
std::map<std::string, int> count_texts_with_words(const std::set<std::string_view>& texts) {
  std::map<std::string, int> counts;
  for (const std::string_view text : texts) {
    std::set<std::string> words;
    for (const Token& token : tokenize(text)) words.insert(fold_keeping_accents(token.in(text)));
    for (const std::string& word : words) ++counts[word];
  }
  return counts;
}

}  // namespace

Languages Languages::of(std::span<const std::string_view> texts) {
  std::set<std::string_view> sample;
  const std::size_t size = std::min(texts.size(), kMostTextsRead);
  for (std::size_t i = 0; i < size; ++i)
    sample.insert(texts[i * texts.size() / size].substr(0, kMostBytesRead));

  const ListIndex& index = list_index();
  std::vector<double> signs(index.numbers.size());
  std::vector<int> commonest(signs.size());
  for (const auto& [word, count] : count_texts_with_words(sample)) {
    const Mask holders = index.holders_of(WordList::common_words, word);
    for (std::size_t language = 0; language < signs.size(); ++language) {
      if ((holders >> language & 1) == 0) continue;
      // A language's commonest word does not count, as many a `Pinot Noir` makes no text French.
      signs[language] += std::min(count, commonest[language]);
      commonest[language] = std::max(count, commonest[language]);
    }
  }
  signs[0] += kAssumedShareOfEnglish * static_cast<double>(sample.size() + 1);

  const double enough = kLeastShareOfMainLanguage * std::ranges::max(signs);
  Mask mask = 0;
  for (std::size_t language = 0; language < signs.size(); ++language) {
    if (signs[language] >= enough) mask |= Mask{1} << language;
  }
  return Languages(mask);
}

bool Languages::lists(WordList list, std::string_view word) const {
  const Mask holders = list_index().holders_of(list, word);
  return holders != 0 && ((holders & mask_) != 0 || !is_ascii(word));
}

std::vector<std::string_view> Languages::entries(WordList list) const {
  std::vector<std::string_view> found;
  for (const auto& [folded, language] : list_index().entries.at(list)) {
    if ((mask_ >> language & 1) != 0 || !is_ascii(folded)) found.emplace_back(folded);
  }
  return found;
}

}  // namespace facetry

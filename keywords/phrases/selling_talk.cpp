#include "keywords/phrases/selling_talk.h"

#include <absl/container/flat_hash_map.h>
#include <absl/container/flat_hash_set.h>

#include <algorithm>
#include <map>
#include <set>

#include "keywords/phrases/company.h"

namespace facetry {
namespace {

using WordIds = std::vector<WordId>;

/// The prior log odds that a suspect phrase is selling talk, for each of its words. A longer phrase is less
/// often a brand.
constexpr double kSuspicionPerWord = 3;
constexpr int kFewestOpenings = 2;
constexpr double kLeewayInOpenings = 0.25;

/// Finds phrases by their words.
class PhraseList {
 public:
  void add(WordIds phrase) {
    if (!phrase.empty()) by_first_word_[phrase.front()].push_back(std::move(phrase));
  }

  /// Returns the length of the longest phrase with which the words start, or 0.
  [[nodiscard]] std::size_t opening(std::span<const WordId> words) const {
    const auto found = by_first_word_.find(words.front());
    if (found == by_first_word_.end()) return 0;
    std::size_t longest = 0;
    for (const WordIds& phrase : found->second) {
      if (std::ranges::mismatch(phrase, words).in1 == phrase.end())
        longest = std::max(longest, phrase.size());
    }
    return longest;
  }

 private:
  absl::flat_hash_map<WordId, std::vector<WordIds>> by_first_word_;
};

/// Recognises the phrases that the word lists take for selling talk.
class TalkLists {
 public:
  explicit TalkLists(Vocabulary& vocabulary) {
    const Languages languages = vocabulary.languages();
    for (const std::string_view entry : languages.entries(WordList::selling_talk))
      phrases_.add(vocabulary.add(entry));
    for (const auto& [list, words] :
         {std::pair(WordList::praise, &praise_), {WordList::sale_words, &sale_}}) {
      for (const std::string_view entry : languages.entries(list))
        words->insert(vocabulary.add(entry).front());
    }
  }

  [[nodiscard]] bool is_praise(WordId word) const { return praise_.contains(word); }

  /// Returns the length of the selling talk with which the words start, or 0.
  [[nodiscard]] std::size_t opening(std::span<const WordId> words) const {
    constexpr std::size_t kMostPraise = 3;
    const auto praise_from = [&](std::size_t start) {
      std::size_t end = start;
      while (end < std::min(words.size(), start + kMostPraise) && is_praise(words[end])) ++end;
      return end;
    };
    // Praise comes before the sale word, as in `super fast shipping`, or else after it, as in `ships free`.
    const std::size_t head = praise_from(0);
    std::size_t praised = 0;
    if (head < words.size() && sale_.contains(words[head])) praised = head > 0 ? head + 1 : praise_from(1);
    return std::max(praised > 1 ? praised : 0, phrases_.opening(words));
  }

 private:
  PhraseList phrases_;
  absl::flat_hash_set<WordId> praise_;
  absl::flat_hash_set<WordId> sale_;
};

/// Finds a list's phrases within clauses, because `Frost free, delivery extra` offers no free delivery.
std::vector<Occurrence> find_in_clauses(const Corpus& corpus, const auto& list) {
  std::vector<Occurrence> found;
  WordIds clause;
  for (int start = 0, end = 0; start < corpus.size(); start = end) {
    clause.clear();
    while (end == start || !divides(corpus.tokens[end].boundary)) clause.push_back(corpus.tokens[end++].word);
    for (int token = start; token < end; ++token) {
      const auto length = static_cast<int>(list.opening(std::span(clause).subspan(token - start)));
      if (length > 0 && (found.empty() || found.back().end < token + length))
        found.push_back({token, token + length});
    }
  }
  return found;
}

/// How the category's titles use brands: the known ones, and the words that mostly open a title.
class BrandUsage {
 public:
  BrandUsage(const Corpus& corpus, const PhraseList& known, std::span<const Occurrence> suspects)
      : corpus_(&corpus), in_titles_(corpus.vocabulary.size()) {
    std::vector<bool> is_suspect(corpus.size());
    for (const auto [start, end] : suspects)
      std::fill(is_suspect.begin() + start, is_suspect.begin() + end, true);
    std::vector<int> openings(in_titles_.size());
    for (int token = 0; token < corpus.size(); ++token) {
      if (!corpus.passage_at(token).is_title) continue;
      ++in_titles_[corpus.tokens[token].word];
      if (opens(token)) ++openings[corpus.tokens[token].word];
    }
    const auto note_brand = [&](int token) {
      if (!corpus.passage_at(token).is_title) return;
      branded_.insert(corpus.tokens[token].passage);
      opened_ += opens(token) ? 1 : 0;
    };
    std::vector<bool> is_known(corpus.size());
    for (const Occurrence where : find_in_clauses(corpus, known)) is_known[where.start] = true;
    for (int token = 0; token < corpus.size(); ++token) {
      const WordId word = corpus.tokens[token].word;
      const bool is_opener = openings[word] >= kFewestOpenings && 2 * openings[word] > in_titles_[word];
      if (is_known[token] || (is_opener && !is_suspect[token])) note_brand(token);
    }
    titles_ = static_cast<double>(std::ranges::count_if(corpus.passages, &Passage::is_title));
  }

  [[nodiscard]] int in_titles(WordId word) const { return in_titles_[word]; }

  /// Whether a suspect phrase stands where brands do, and mostly in titles that have no other brand.
  [[nodiscard]] bool fits(std::span<const Occurrence> occurrences) const {
    Company company;
    double opened = 0;
    for (const Occurrence where : occurrences) {
      if (!corpus_->passage_at(where.start).is_title) continue;
      ++company.titles;
      company.shared += branded_.contains(corpus_->tokens[where.start].passage) ? 1 : 0;
      opened += opens(where.start) ? 1 : 0;
    }
    if (company.titles == 0 || branded_.empty()) return false;
    const auto branded = static_cast<double>(branded_.size());
    company.usual_share = (branded - company.shared) / std::max(titles_ - company.titles, 1.0);
    const double suspicion = kSuspicionPerWord * (occurrences[0].end - occurrences[0].start);
    return opened / company.titles >= opened_ / branded - kLeewayInOpenings &&
           suspicion + company.log_odds_of_bystander() < 0;
  }

 private:
  [[nodiscard]] bool opens(int token) const { return corpus_->passage_at(token).start == token; }

  const Corpus* corpus_;
  std::vector<int> in_titles_;        ///< Each word's number of uses in titles.
  absl::flat_hash_set<int> branded_;  ///< The passages that are titles with a brand.
  double opened_ = 0;                 ///< How many titles a brand opens.
  double titles_ = 0;
};

/// Returns the occurrences of a suspect phrase that are not part of a brand. `Cheap` may be selling talk in a
/// category that also has `Cheap Monday`, so the phrase is judged separately before each word that seldom
/// stands anywhere else.
std::vector<Occurrence> outside_brands(std::span<const Occurrence> occurrences, const BrandUsage& brands,
                                       const Corpus& corpus) {
  constexpr WordId kNoWord = -1;
  std::map<WordId, std::vector<Occurrence>> by_next_word;
  for (const Occurrence where : occurrences) {
    const CorpusToken& next = corpus.tokens[where.end];
    by_next_word[divides(next.boundary) ? kNoWord : next.word].push_back(where);
  }
  std::vector<Occurrence> rest;
  for (const auto& [next, group] : by_next_word) {
    const bool is_bound = next != kNoWord && 2 * std::ssize(group) > brands.in_titles(next);
    if (!is_bound || !brands.fits(group)) rest.insert(rest.end(), group.begin(), group.end());
  }
  return brands.fits(rest) ? std::vector<Occurrence>() : rest;
}

/// What a taxonomy says about selling talk.
struct KnownWords {
  KnownWords(std::span<const AttributeType> types, const TalkLists& lists, Vocabulary& vocabulary) {
    for (const AttributeType& type : types) {
      const bool is_brand = is_brand_type(type.name);
      for (const KnownValue& value : type.values) {
        WordIds words = vocabulary.add(value.text);
        if (is_brand) {
          brands.add(std::move(words));
        } else if (!words.empty() && lists.opening(words) == words.size()) {
          std::ranges::remove_copy_if(words, std::inserter(wanted, wanted.end()),
                                      [&](WordId word) { return lists.is_praise(word); });
        }
      }
    }
  }

  PhraseList brands;
  std::set<WordId> wanted;  ///< A team that has the value `Express Delivery` wants the other deliveries too.
};

}  // namespace

void block_selling_talk(Corpus& corpus, std::span<const AttributeType> types) {
  Vocabulary vocabulary = corpus.vocabulary;  // A copy keeps the lists' words out of the corpus.
  const TalkLists lists(vocabulary);
  const KnownWords known(types, lists, vocabulary);
  const std::vector<Occurrence> suspects = find_in_clauses(corpus, lists);
  const BrandUsage brands(corpus, known.brands, suspects);

  std::map<WordIds, std::vector<Occurrence>> by_phrase;
  for (const Occurrence where : suspects) {
    WordIds words;
    for (int token = where.start; token < where.end; ++token) words.push_back(corpus.tokens[token].word);
    by_phrase[words].push_back(where);
  }
  for (const auto& [words, occurrences] : by_phrase) {
    if (std::ranges::any_of(words, [&](WordId word) { return known.wanted.contains(word); })) continue;
    for (const auto [start, end] : outside_brands(occurrences, brands, corpus)) {
      for (int token = start; token < end; ++token) corpus.tokens[token].blocked = true;
    }
  }
}

}  // namespace facetry

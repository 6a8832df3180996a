#include "keywords/corpus.h"

#include <algorithm>
#include <boost/unordered/unordered_flat_map.hpp>
#include <map>
#include <tuple>

#include "catalog/contact_details.h"

namespace facetry {
namespace {

/// A shorter sentence, such as "Lined.", is something that sellers can each say for themselves.
constexpr std::size_t kShortestBoilerplate = 6;

class CorpusBuilder {
 public:
  explicit CorpusBuilder(const WordNet& wordnet) : corpus_{Vocabulary(wordnet), {}, {}} {
    for (const std::string_view phrase : selling_talk()) {
      const std::vector<WordId> words = corpus_.vocabulary.add(phrase);
      talk_.emplace(words.front(), words);
    }
  }

  void add(const Listing& listing) {
    const std::size_t passages_before = corpus_.passages.size();
    add_field(listing.title, true);
    add_field(listing.description, false);
    if (corpus_.passages.size() > passages_before) ++corpus_.voices;
    ++corpus_.listings;
  }

  Corpus finish() && {
    corpus_.tokens.emplace_back();
    return std::move(corpus_);
  }

 private:
  void add_field(std::string_view field, bool is_title) {
    const auto [entry, is_new] = fields_.try_emplace(field);
    if (is_new) entry->second = split(field, is_title);
    for (const int passage : entry->second) corpus_.passages[passage].listings.push_back(corpus_.listings);
  }

  /// Returns the field's passages, after adding those that are new.
  std::vector<int> split(std::string_view field, bool is_title) {
    const std::vector<Token> tokens = tokenize(field);
    const std::vector<ByteRange> contacts = find_contact_details(field);
    std::vector<int> passages;
    for (auto start = tokens.begin(), end = start; start != tokens.end(); start = end) {
      const auto opens_sentence = [&](const Token& token) { return !is_title && token.joint == Joint::edge; };
      end = std::find_if(start + 1, tokens.end(), opens_sentence);
      const std::span<const Token> sentence(start, end);
      const int next = static_cast<int>(corpus_.passages.size());
      const std::string_view text = field.substr(start->begin, sentence.back().end - start->begin);
      const bool may_repeat = sentence.size() < kShortestBoilerplate;
      passages.push_back(may_repeat ? next : sentences_.try_emplace(text, next).first->second);
      if (passages.back() == next) add_passage(field, is_title, sentence, contacts);
    }
    return passages;
  }

  void add_passage(std::string_view field, bool is_title, std::span<const Token> tokens,
                   std::span<const ByteRange> contacts) {
    const std::vector<WordId> words = corpus_.vocabulary.add(field, tokens);
    const int start = static_cast<int>(corpus_.tokens.size());
    std::size_t talk_end = 0;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
      talk_end = std::max(talk_end, i + talk_length(std::span(words).subspan(i)));
      const auto contact = std::ranges::upper_bound(contacts, tokens[i].begin, {}, &ByteRange::end);
      const bool is_contact = contact != contacts.end() && contact->begin < tokens[i].end;
      const bool blocked = i < talk_end || is_contact || is_price(corpus_.vocabulary[words[i]].text);
      corpus_.tokens.push_back({tokens[i], words[i], static_cast<int>(corpus_.passages.size()), blocked});
    }
    corpus_.passages.push_back(
        {field, is_title, start, start + static_cast<int>(tokens.size()), corpus_.voices, {}});
  }

  /// The length of the longest selling talk that `words` starts with.
  [[nodiscard]] std::size_t talk_length(std::span<const WordId> words) const {
    std::size_t longest = 0;
    for (auto [entry, last] = talk_.equal_range(words[0]); entry != last; ++entry) {
      const std::vector<WordId>& phrase = entry->second;
      if (std::ranges::mismatch(phrase, words).in1 == phrase.end())
        longest = std::max(longest, phrase.size());
    }
    return longest;
  }

  Corpus corpus_;
  std::multimap<WordId, std::vector<WordId>> talk_;  ///< By first word.
  boost::unordered_flat_map<std::string_view, std::vector<int>> fields_;
  boost::unordered_flat_map<std::string_view, int> sentences_;
};

}  // namespace

std::string_view Corpus::text(Occurrence where) const {
  const std::uint32_t begin = tokens[where.start].begin;
  return passage_at(where.start).field.substr(begin, tokens[where.end - 1].end - begin);
}

std::vector<std::vector<WordId>> Corpus::sentences() const {
  std::vector<std::vector<WordId>> all(passages.size());
  for (int token = 0; token < size(); ++token) all[tokens[token].passage].push_back(tokens[token].word);
  return all;
}

Corpus build_corpus(std::span<const Listing> listings, const WordNet& wordnet) {
  std::vector<const Listing*> sorted;
  sorted.reserve(listings.size());
  for (const Listing& listing : listings) sorted.push_back(&listing);
  std::ranges::sort(sorted, {}, [](const Listing* l) { return std::tie(l->title, l->description); });
  CorpusBuilder builder(wordnet);
  for (const Listing* listing : sorted) builder.add(*listing);
  return std::move(builder).finish();
}

}  // namespace facetry

#include "keywords/phrases/corpus.h"

#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <tuple>

#include "base/parallel.h"
#include "keywords/phrases/selling_talk.h"

namespace facetry {
namespace {

/// A repeated sentence of this many tokens counts once. Sellers may each write a shorter one, such as
/// "Lined.", on their own.
constexpr std::size_t kShortestBoilerplate = 6;

constexpr std::uint32_t kLongestToken = 200;  // In bytes.

/// A title or a description with its tokens, which can be found in parallel.
struct ScannedField {
  std::string_view text;
  std::vector<Token> tokens;
};

class CorpusBuilder {
 public:
  explicit CorpusBuilder(Vocabulary vocabulary) : corpus_{std::move(vocabulary), {}, {}} {}

  void add(std::span<const Listing* const> listings) {
    std::vector<ScannedField> fields(2 * listings.size());
    for_each_block(static_cast<int>(fields.size()), 256, [&](int first, int end) {
      for (int i = first; i < end; ++i) {
        const std::string_view text = i % 2 == 0 ? listings[i / 2]->title : listings[i / 2]->description;
        fields[i].text = text;
        if (!fields_.contains(text)) fields[i] = {text, tokenize(text)};
      }
    });
    for (std::size_t i = 0; i < fields.size(); i += 2) {
      const std::size_t passages_before = corpus_.passages.size();
      add_field(fields[i], true);
      add_field(fields[i + 1], false);
      if (corpus_.passages.size() > passages_before) ++corpus_.distinct_texts;
      ++corpus_.listings;
    }
  }

  Corpus finish() && {
    corpus_.tokens.emplace_back();
    return std::move(corpus_);
  }

 private:
  void add_field(const ScannedField& field, bool is_title) {
    const auto [entry, is_new] = fields_.try_emplace(field.text);
    if (is_new) entry->second = split(field, is_title);
    for (const int passage : entry->second) {
      std::vector<int>& holders = corpus_.passages[passage].listings;
      if (holders.empty() || holders.back() != corpus_.listings) holders.push_back(corpus_.listings);
    }
  }

  /// Returns the field's passages, after adding those that are new.
  std::vector<int> split(const ScannedField& scanned, bool is_title) {
    const auto& [field, tokens] = scanned;
    std::vector<int> passages;
    for (auto start = tokens.begin(), end = start; start != tokens.end(); start = end) {
      const auto opens_sentence = [&](const Token& token) {
        return !is_title && token.boundary == TokenBoundary::edge;
      };
      end = std::find_if(start + 1, tokens.end(), opens_sentence);
      const std::span<const Token> sentence(start, end);
      const int next = static_cast<int>(corpus_.passages.size());
      const std::string_view text = field.substr(start->begin, sentence.back().end - start->begin);
      const bool may_repeat = sentence.size() < kShortestBoilerplate;
      passages.push_back(may_repeat ? next : sentences_.try_emplace(text, next).first->second);
      if (passages.back() == next) add_passage(field, is_title, sentence);
    }
    return passages;
  }

  void add_passage(std::string_view field, bool is_title, std::span<const Token> tokens) {
    const std::vector<WordId> words = corpus_.vocabulary.add(field, tokens);
    const int start = static_cast<int>(corpus_.tokens.size());
    for (std::size_t i = 0; i < tokens.size(); ++i) {
      const bool blocked =
          is_price(corpus_.vocabulary[words[i]].text) || tokens[i].end - tokens[i].begin > kLongestToken;
      corpus_.tokens.push_back({tokens[i], words[i], static_cast<int>(corpus_.passages.size()), blocked});
    }
    corpus_.passages.push_back(
        {field, is_title, start, start + static_cast<int>(tokens.size()), corpus_.distinct_texts, {}});
  }

  Corpus corpus_;
  absl::flat_hash_map<std::string_view, std::vector<int>> fields_;
  absl::flat_hash_map<std::string_view, int> sentences_;
};

Languages languages_of(std::span<const Listing* const> listings) {
  std::vector<std::string_view> texts;
  for (const auto field : {&Listing::title, &Listing::description}) {
    for (const Listing* listing : listings) {
      if (!(listing->*field).empty()) texts.emplace_back(listing->*field);
    }
  }
  return Languages::of(texts);
}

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

Corpus build_corpus(std::span<const Listing> listings, const WordNet& wordnet,
                    std::span<const AttributeType> types) {
  std::vector<const Listing*> sorted;
  sorted.reserve(listings.size());
  for (const Listing& listing : listings) sorted.push_back(&listing);
  std::ranges::sort(sorted, {}, [](const Listing* l) { return std::tie(l->title, l->description); });
  CorpusBuilder builder(Vocabulary(wordnet, languages_of(sorted)));
  constexpr std::size_t kListingsAtOnce = 4096;
  for (std::size_t first = 0; first < sorted.size(); first += kListingsAtOnce)
    builder.add(std::span(sorted).subspan(first, std::min(kListingsAtOnce, sorted.size() - first)));
  Corpus corpus = std::move(builder).finish();
  block_selling_talk(corpus, types);
  return corpus;
}

}  // namespace facetry

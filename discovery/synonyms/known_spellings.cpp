#include "discovery/synonyms/known_spellings.h"

#include <absl/container/flat_hash_map.h>
#include <map>
#include <set>

#include "keywords/spelling/spelling_relation.h"

namespace facetry {
namespace {

using WordSequences = std::vector<std::vector<WordId>>;

/// For each word of the phrases, the other words of the listings that might be forms of it.
std::map<WordId, std::set<WordId>> near_words(const WordSequences& phrases, const Corpus& corpus) {
  const Vocabulary& vocabulary = corpus.vocabulary;
  std::vector<bool> indexed(vocabulary.size());
  absl::flat_hash_map<std::string, std::vector<WordId>> holders;
  for (const std::vector<WordId>& phrase : phrases) {
    for (const WordId word : phrase) {
      if (indexed[word]) continue;
      indexed[word] = true;
      for (const std::string& key : lookup_keys(vocabulary[word])) holders[key].push_back(word);
    }
  }
  std::vector<bool> seen(vocabulary.size());
  std::map<WordId, std::set<WordId>> near;
  for (const CorpusToken& token : std::span(corpus.tokens).first(corpus.size())) {
    if (token.blocked || seen[token.word]) continue;
    seen[token.word] = true;
    for (const std::string& key : lookup_keys(vocabulary[token.word])) {
      const auto found = holders.find(key);
      if (found == holders.end()) continue;
      for (const WordId word : found->second) {
        if (vocabulary[word].key != vocabulary[token.word].key) near[word].insert(token.word);
      }
    }
  }
  return near;
}

}  // namespace

KnownSpellings find_known_spellings(const Category& category, const Corpus& corpus) {
  // The copy already has all these words, so its ids are valid in the corpus.
  Vocabulary lookup = corpus.vocabulary;
  KnownSpellings found;
  WordSequences phrases;
  for (int type = 0; type < std::ssize(category.types); ++type) {
    for (int value = 0; const KnownValue& known : category.types[type].values) {
      for (const std::string& text : listed_spellings(known)) {
        std::vector<WordId> words = lookup.add(text);
        if (lookup.key(words).empty()) continue;
        found.listed.push_back({static_cast<int>(phrases.size()), type, value});
        phrases.push_back(std::move(words));
      }
      ++value;
    }
  }

  std::map<WordId, std::set<WordId>> near = near_words(phrases, corpus);
  for (const Seed& seed : found.listed) {
    for (std::size_t i = 0; i < phrases[seed.span].size(); ++i) {
      for (const WordId other : near[phrases[seed.span][i]]) {
        found.near.push_back({seed, static_cast<int>(phrases.size())});
        phrases.push_back(phrases[seed.span]);
        phrases.back()[i] = other;
      }
    }
  }

  SpanSet set = find_spans(corpus, phrases, {.max_words = 0});
  found.spans = std::move(set.spans);
  for (Seed& seed : found.listed) seed.span = set.required[seed.span];
  for (NearSpelling& spelling : found.near) {
    spelling.known.span = set.required[spelling.known.span];
    spelling.span = set.required[spelling.span];
  }
  std::erase_if(found.near,
                [&](const NearSpelling& one) { return found.spans[one.span].document_frequency == 0; });
  return found;
}

std::vector<std::string> listed_spellings(const KnownValue& value) {
  std::vector<std::string> texts{value.text};
  texts.insert(texts.end(), value.synonyms.begin(), value.synonyms.end());
  return texts;
}

}  // namespace facetry

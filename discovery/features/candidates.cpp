#include "discovery/features/candidates.h"

#include <algorithm>
#include <tuple>

namespace facetry {
namespace {

constexpr int kMostSeedsOfAType = 200;

/// The document frequency that a candidate needs. In a small category most values occur only once.
int min_documents_for(const Corpus& corpus) { return std::min(1 + corpus.distinct_texts / 1000, 3); }

std::string_view last_level(std::string_view category) {
  const std::size_t slashes = category.rfind("//");
  if (slashes != std::string_view::npos) category.remove_prefix(slashes + 2);
  return category.substr(category.rfind('>') + 1);
}

}  // namespace

std::vector<bool> Candidates::known() const {
  std::vector<bool> flags(spans.size());
  for (const Seed& seed : seeds) flags[seed.span] = true;
  return flags;
}

std::map<std::string, int> Candidates::by_key() const {
  std::map<std::string, int> found;
  for (int span = 0; span < size(); ++span) found[corpus.vocabulary.key(spans[span].words)] = span;
  return found;
}

std::vector<std::vector<int>> Candidates::values_by_type() const {
  std::vector<std::vector<int>> values(types());
  for (const Seed& seed : seeds) values[seed.type].push_back(seed.span);
  return values;
}

Candidates find_candidates(const Category& category, const WordNet& wordnet, int max_words) {
  Candidates found{build_corpus(category.listings, wordnet, category.types), {}, {}, {}, {}, {}};
  Vocabulary& vocabulary = found.corpus.vocabulary;
  std::vector<std::vector<WordId>> required;
  const auto add_seed = [&](std::string_view text, int value) {
    std::vector<WordId> words = vocabulary.add(text);
    if (words.empty()) return;
    found.seeds.push_back({static_cast<int>(required.size()), found.types(), value});
    required.push_back(std::move(words));
  };
  for (const AttributeType& type : category.types) {
    for (int value = 0; value < std::ssize(type.values); ++value) {
      add_seed(type.values[value].text, value);
      for (const std::string& synonym : type.values[value].synonyms) add_seed(synonym, value);
    }
    found.type_names.push_back(vocabulary.add(type.name));
    found.written_type_names.push_back(type.name);
  }
  found.name = vocabulary.add(last_level(category.name));
  for (const WordId word : found.name) {
    if (vocabulary[word].function != Function::content) continue;
    found.dummies.push_back(static_cast<int>(required.size()));
    required.push_back({word});
  }

  SpanSet set = find_spans(found.corpus, required, {max_words, min_documents_for(found.corpus)});
  found.spans = std::move(set.spans);
  for (Seed& seed : found.seeds) seed.span = set.required[seed.span];
  for (int& dummy : found.dummies) dummy = set.required[dummy];
  std::ranges::stable_sort(found.seeds, {}, [&](const Seed& seed) {
    return std::tuple(seed.type, -found.spans[seed.span].document_frequency, seed.span);
  });
  return found;
}

std::vector<int> shortlist(Candidates& candidates, std::span<const int> ranked, int count) {
  const std::vector<bool> known = candidates.known();
  std::vector<int> kept;
  std::vector<int> new_number(candidates.spans.size(), -1);
  const auto keep = [&](int span) {
    if (new_number[span] < 0) {
      new_number[span] = static_cast<int>(kept.size());
      kept.push_back(span);
    }
    return new_number[span];
  };
  std::vector<Seed> seeds;
  std::vector<int> of_type(candidates.types());
  for (const Seed& seed : candidates.seeds) {
    if (of_type[seed.type]++ < kMostSeedsOfAType) seeds.push_back({keep(seed.span), seed.type, seed.value});
  }
  candidates.seeds = std::move(seeds);
  std::erase_if(candidates.dummies, [&](int dummy) { return known[dummy] && new_number[dummy] < 0; });
  for (int& dummy : candidates.dummies) dummy = keep(dummy);
  const std::size_t limit = kept.size() + count;
  for (const int span : ranked) {
    if (kept.size() < limit && !known[span] && candidates.spans[span].document_frequency > 0) keep(span);
  }
  std::vector<Span> spans;
  spans.reserve(kept.size());
  for (const int span : kept) spans.push_back(std::move(candidates.spans[span]));
  candidates.spans = std::move(spans);
  return kept;
}

}  // namespace facetry

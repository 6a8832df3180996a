#include "keywords/phrases/phrase.h"

#include <algorithm>
#include <map>

namespace facetry {
namespace {

constexpr std::size_t kMostVariants = 12;
constexpr int kExampleReach = 25;  // Tokens on each side. The limit keeps a long sentence within a cell.
constexpr std::uint32_t kLongestShown = 200;  // In bytes. An example stops short of a longer token.

std::string example_of(Occurrence where, const Corpus& corpus) {
  const Passage& passage = corpus.passage_at(where.start);
  const auto may_show = [&](int token) {
    return token >= passage.start && token < passage.end &&
           corpus.tokens[token].end - corpus.tokens[token].begin <= kLongestShown;
  };
  Occurrence shown = where;
  while (where.start - shown.start < kExampleReach && may_show(shown.start - 1)) --shown.start;
  while (shown.end - where.end < kExampleReach && may_show(shown.end)) ++shown.end;
  if (passage.is_title && shown.start == passage.start && shown.end == passage.end)
    return std::string(passage.field);
  return std::string(corpus.text(shown));
}

}  // namespace

std::vector<Spelling> spellings_of(std::span<const Occurrence> occurrences, const Corpus& corpus) {
  std::map<std::string_view, std::vector<Occurrence>> by_text;
  for (const Occurrence where : occurrences) by_text[corpus.text(where)].push_back(where);
  std::vector<Spelling> spellings;
  spellings.reserve(by_text.size());
  for (auto& [text, found] : by_text) spellings.push_back({std::string(text), std::move(found)});
  std::ranges::stable_sort(spellings, std::greater(), [](const Spelling& s) { return s.occurrences.size(); });
  return spellings;
}

std::vector<int> listings_of(std::span<const Occurrence> occurrences, const Corpus& corpus) {
  std::vector<int> listings;
  for (const Occurrence where : occurrences) {
    const std::vector<int>& holders = corpus.passage_at(where.start).listings;
    listings.insert(listings.end(), holders.begin(), holders.end());
  }
  if (!std::ranges::is_sorted(listings)) std::ranges::sort(listings);
  listings.erase(std::ranges::unique(listings).begin(), listings.end());
  return listings;
}

Phrase phrase_of(const Span& span, const Corpus& corpus) {
  const std::vector<Spelling> spellings = spellings_of(span.occurrences, corpus);
  const Spelling& commonest = spellings.front();
  Phrase phrase{corpus.vocabulary.key(span.words),
                commonest.text,
                {},
                static_cast<int>(listings_of(span.occurrences, corpus).size()),
                example_of(commonest.occurrences[commonest.occurrences.size() / 2], corpus)};
  for (std::size_t i = 1; i < std::min(spellings.size(), kMostVariants + 1); ++i) {
    phrase.variants.push_back(spellings[i].text);
  }
  for (const Occurrence where : {commonest.occurrences.front(), span.occurrences.back()}) {
    std::string example = example_of(where, corpus);
    if (example != phrase.example && std::ranges::count(phrase.more_examples, example) == 0)
      phrase.more_examples.push_back(std::move(example));
  }
  return phrase;
}

}  // namespace facetry

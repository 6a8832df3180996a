#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "keywords/phrases/spans.h"

namespace facetry {

inline const WordNet& shared_wordnet() {
  static const WordNet wordnet;
  return wordnet;
}

inline std::vector<Listing> titled(const std::vector<std::string>& titles) {
  std::vector<Listing> listings;
  listings.reserve(titles.size());
  for (const std::string& title : titles) listings.push_back({"", title, ""});
  return listings;
}

/// Listings with their corpus and every span of it.
struct SampleCorpus {
  explicit SampleCorpus(std::vector<Listing> all, const SpanOptions& options = {.min_documents = 1})
      : listings(std::move(all)),
        corpus(build_corpus(listings, shared_wordnet())),
        spans(find_spans(corpus, {}, options).spans) {}
  SampleCorpus(const SampleCorpus&) = delete;
  SampleCorpus& operator=(const SampleCorpus&) = delete;

  /// Returns every spelling of every span.
  std::vector<std::string> texts() const {
    std::vector<std::string> all;
    for (const Span& span : spans) {
      for (const Occurrence where : span.occurrences) all.emplace_back(corpus.text(where));
    }
    return all;
  }

  /// Returns the number of the span that has this spelling, or the number of spans if none has.
  int number_of(std::string_view text) const {
    const auto is_written_so = [&](const Span& span) {
      return std::ranges::any_of(span.occurrences,
                                 [&](Occurrence where) { return corpus.text(where) == text; });
    };
    return static_cast<int>(std::ranges::find_if(spans, is_written_so) - spans.begin());
  }

  const Span& span(std::string_view text) const { return spans.at(number_of(text)); }

  std::vector<Listing> listings;
  Corpus corpus;
  std::vector<Span> spans;
};

}  // namespace facetry

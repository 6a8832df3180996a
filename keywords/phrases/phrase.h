#pragma once

#include <string>
#include <vector>

#include "facetry/findings.h"
#include "keywords/phrases/corpus.h"
#include "keywords/phrases/spans.h"

namespace facetry {

struct Spelling {
  std::string text;
  std::vector<Occurrence> occurrences;
};

/// Returns the ways in which sellers wrote these occurrences, commonest first.
std::vector<Spelling> spellings_of(std::span<const Occurrence> occurrences, const Corpus& corpus);

/// Returns the listings that hold any of the occurrences, in order.
std::vector<int> listings_of(std::span<const Occurrence> occurrences, const Corpus& corpus);

/// Describes a span for the reports. The span must have an occurrence.
Phrase phrase_of(const Span& span, const Corpus& corpus);

}  // namespace facetry

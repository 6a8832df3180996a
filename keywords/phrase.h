#pragma once

#include <string>
#include <vector>

#include "catalog/findings.h"
#include "keywords/corpus.h"
#include "keywords/spans.h"

namespace facetry {

struct Spelling {
  std::string text;
  std::vector<Occurrence> occurrences;
};

/// The ways in which sellers wrote these occurrences, commonest first.
std::vector<Spelling> spellings_of(std::span<const Occurrence> occurrences, const Corpus& corpus);

/// The listings that hold any of the occurrences, in order.
std::vector<int> listings_of(std::span<const Occurrence> occurrences, const Corpus& corpus);

/// A span, which must occur, as the reports show it.
Phrase phrase_of(const Span& span, const Corpus& corpus);

}  // namespace facetry

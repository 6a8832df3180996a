#pragma once

#include <vector>

#include "tagging/crf.h"
#include "tagging/title_types.h"
#include "tagging/usage.h"

namespace facetry::tagging {

struct Parse {
  std::vector<Segment> segments;  ///< Of TitleTypes, in order. Even unlikely ones, but none overlap.
  RoleTable chances;
};

/// Finds the structure of titles in any category, on one thread. The CRF and the book must outlive it.
class TitleParser {
 public:
  TitleParser(const Crf& crf, const WordBook& book) : book_(&book), scorer_(crf, book) {}

  /// `clues` are the title's context clues, and gain those of its usage.
  Parse parse(const Line& title, const Usage& usage, Clues& clues);

 private:
  const WordBook* book_;
  Scorer scorer_;
};

/// The part of a parsed title that says what is in the box: from the start of the clause that names the
/// product, up to that name and any model after it.
std::optional<Segment> central_phrase_of(const Line& title, std::span<const Segment> segments);

}  // namespace facetry::tagging

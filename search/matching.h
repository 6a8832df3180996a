#pragma once

#include "catalog/category_path.h"
#include "keywords/vocabulary.h"
#include "search/query.h"
#include "search/segment_reader.h"

namespace facetry::search {

struct Match {
  int place = 0;
  int score = 0;
};

/// A query in the terms of the index. It must outlive the matcher.
class Matcher {
 public:
  Matcher(const Query& query, const WordNet& wordnet);

  /// In the order of the segment.
  [[nodiscard]] std::vector<Match> matches_in(SegmentReader& segment) const;

  /// A listing's code in a facet, or 0 if it is not sure enough.
  [[nodiscard]] int code_of(Choice choice) const {
    return choice.percent >= least_percent_ ? choice.code : 0;
  }

 private:
  struct Phrase {
    std::vector<std::int64_t> terms;
    std::optional<std::int64_t> whole_value;  ///< Will do in place of the terms.
    int least_percent = 0;
    bool is_required = true;
  };

  /// By listing, the best score of the phrase, or -1.
  static std::vector<int> scores_of(const Phrase& phrase, SegmentReader& segment);

  void keep_chosen(std::vector<Match>& matches, Level level, SegmentReader& segment) const;

  const Query* query_;
  int least_percent_;
  std::vector<Phrase> phrases_;
  std::vector<CategoryPath> subtrees_;
};

}  // namespace facetry::search

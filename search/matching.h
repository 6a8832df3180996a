#pragma once

#include "catalog/category_path.h"
#include "keywords/words/vocabulary.h"
#include "search/query.h"
#include "search/segment_reader.h"

namespace facetry {

struct ListingMatch {
  int place = 0;
  int score = 0;
};

/// Matches a query against the segments of an index. The query must outlive the matcher.
class QueryMatcher {
 public:
  QueryMatcher(const SearchQuery& query, const WordNet& wordnet);

  /// Returns the matching listings in the order of the segment.
  [[nodiscard]] std::vector<ListingMatch> matches_in(SegmentReader& segment) const;

  /// Returns a listing's code in a facet, or 0 if its confidence is too low for the query.
  [[nodiscard]] int code_of(FacetChoice choice) const {
    return choice.percent >= least_percent_ ? choice.code : 0;
  }

 private:
  struct QueryPhrase {
    std::vector<std::int64_t> terms;
    /// A term for the whole value, which matches in place of the words.
    std::optional<std::int64_t> whole_value;
    int least_percent = 0;
    bool is_required = true;
  };

  /// Returns the phrase's best score in each listing, or -1 where it does not occur.
  static std::vector<int> scores_of(const QueryPhrase& phrase, SegmentReader& segment);

  void keep_chosen(std::vector<ListingMatch>& matches, Facet level, SegmentReader& segment) const;

  const SearchQuery* query_;
  int least_percent_;
  std::vector<QueryPhrase> phrases_;
  std::vector<CategoryPath> subtrees_;
};

}  // namespace facetry

#pragma once

#include <SQLiteCpp/SQLiteCpp.h>

#include <string>
#include <vector>

#include "search/index_format.h"

namespace facetry::search {

struct FacetColumn {
  std::vector<Choice> choices;  ///< By listing.
  std::vector<tagging::Feature> keys;
  std::vector<std::string_view> names;  ///< Until the next call for a facet.
};

/// Steps through the segments of an index, which must outlive it. Throws SQLite::Exception, also if what it
/// reads does not fit together.
class SegmentReader {
 public:
  explicit SegmentReader(const SQLite::Database& index);

  bool next();

  [[nodiscard]] int number() const { return number_; }

  /// By listing. NaN where there is none.
  [[nodiscard]] const std::vector<float>& prices() const { return prices_; }

  /// In the order of the listings.
  std::vector<Posting> postings(std::int64_t term);

  FacetColumn facet(Level level);

 private:
  SQLite::Statement segments_;
  SQLite::Statement postings_;
  SQLite::Statement facets_;
  int number_ = 0;
  std::vector<float> prices_;
};

}  // namespace facetry::search

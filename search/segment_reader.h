#pragma once

#include <SQLiteCpp/SQLiteCpp.h>

#include <string>
#include <vector>

#include "search/index_format.h"

namespace facetry {

struct FacetColumn {
  std::vector<FacetChoice> choices;  ///< Each listing's value.
  std::vector<Feature> keys;
  std::vector<std::string_view> names;  ///< These views are valid until the reader's next call to `facet`.
};

/// Steps through the segments of an index, which must outlive the reader. Throws SQLite::Exception, also if a
/// segment is inconsistent.
class SegmentReader {
 public:
  explicit SegmentReader(const SQLite::Database& index);

  bool next();

  [[nodiscard]] int number() const { return number_; }

  /// The price of each listing, or NaN where it has none.
  [[nodiscard]] const std::vector<float>& prices() const { return prices_; }

  /// Returns a term's postings in the order of the listings.
  std::vector<Posting> postings(std::int64_t term);

  FacetColumn facet(Facet level);

 private:
  SQLite::Statement segments_;
  SQLite::Statement postings_;
  SQLite::Statement facets_;
  int number_ = 0;
  std::vector<float> prices_;
};

}  // namespace facetry

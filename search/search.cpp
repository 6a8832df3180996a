#include "search/search.h"

#include <fmt/format.h>

#include <absl/container/flat_hash_map.h>
#include <algorithm>

#include "base/text.h"
#include "facetry/input.h"
#include "keywords/words/near_matches.h"
#include "search/matching.h"
#include "tagging/titles/title_types.h"

namespace facetry {
namespace {

constexpr auto kPriceBands = std::to_array<float>(
    {0, 1, 2, 5, 10, 20, 50, 100, 200, 500, 1e3, 2e3, 5e3, 1e4, 2e4, 5e4, 1e5, 2e5, 5e5, 1e6});

void check_fields(const SQLite::Database& index, const SearchQuery& query) {
  std::vector<std::string> names(kTitleTypeNames.begin() + 1, kTitleTypeNames.end());
  for (SQLite::Statement fields(index, "SELECT DISTINCT name FROM fields"); fields.executeStep();) {
    if (std::string name = fields.getColumn(0); std::ranges::count(names, name) == 0)
      names.push_back(std::move(name));
  }
  for (const auto& [field, text] : query.conditions) {
    if (field.empty() || std::ranges::find(names, field_key(field), field_key) != names.end()) continue;
    throw InputError(fmt::format(
        "There is no field \"{}\". The nearest are {}. To search for it as text, put quotes around it all.",
        field, quoted_list(near_matches(field, names))));
  }
}

/// Returns the query with the taxonomy's values in place of their synonyms.
SearchQuery canonical(const SQLite::Database& index, SearchQuery query) {
  for (auto& [field, text] : query.conditions) {
    SQLite::Statement value(index, "SELECT value FROM synonyms WHERE term = ? ORDER BY segment");
    value.bind(1, term_of(field_key(field), value_key(text)));
    if (value.executeStep()) text = value.getColumn(0).getString();
  }
  return query;
}

ListingTotals totals_of(float price) {
  return std::isnan(price) ? ListingTotals{1} : ListingTotals{1, 1, price};
}

class FacetCounter {
 public:
  void count(std::span<const ListingMatch> matches, const FacetColumn& column, std::span<const float> prices,
             const QueryMatcher& matcher) {
    std::vector<ListingTotals> by_code(column.keys.size());
    for (const ListingMatch match : matches)
      by_code[matcher.code_of(column.choices[match.place])] += totals_of(prices[match.place]);
    for (std::size_t code = 0; code < by_code.size(); ++code) {
      if (by_code[code].listings == 0) continue;
      const auto [place, is_new] = places_.try_emplace(column.keys[code], values_.size());
      if (is_new) values_.push_back({column.keys[code], std::string(column.names[code]), {}});
      values_[place->second].totals += by_code[code];
    }
  }

  std::vector<FacetValue> commonest(std::size_t most) && {
    const auto end = values_.begin() + static_cast<std::ptrdiff_t>(std::min(most, values_.size()));
    std::ranges::partial_sort(values_, end, [](const FacetValue& a, const FacetValue& b) {
      return std::tie(b.totals.listings, a.name) < std::tie(a.totals.listings, b.name);
    });
    values_.erase(end, values_.end());
    return std::move(values_);
  }

 private:
  absl::flat_hash_map<Feature, std::size_t> places_;
  std::vector<FacetValue> values_;
};

/// Keeps the best matches so far, as a heap of their negated scores and their listing numbers.
class BestHits {
 public:
  explicit BestHits(std::size_t most) : most_(most) {}

  void consider(int segment, ListingMatch match) {
    const std::pair<int, std::int64_t> hit(-match.score,
                                           std::int64_t{segment} * kPlacesInASegment + match.place);
    if (heap_.size() == most_ && (most_ == 0 || hit > heap_.front())) return;
    heap_.push_back(hit);
    std::ranges::push_heap(heap_);
    if (heap_.size() <= most_) return;
    std::ranges::pop_heap(heap_);
    heap_.pop_back();
  }

  std::vector<StoredListing> fetch(const SQLite::Database& index, float min_confidence) && {
    std::ranges::sort_heap(heap_);
    SQLite::Statement row(index, fmt::format("{} WHERE number = ?", kSelectListings));
    std::vector<StoredListing> hits;
    for (const auto& [score, number] : heap_) {
      row.reset();
      row.bind(1, number);
      row.executeStep();
      hits.push_back(listing_in(row, min_confidence));
    }
    return hits;
  }

 private:
  std::size_t most_;
  std::vector<std::pair<int, std::int64_t>> heap_;
};

}  // namespace

ListingTotals& ListingTotals::operator+=(const ListingTotals& other) {
  listings += other.listings;
  priced += other.priced;
  price_sum += other.price_sum;
  return *this;
}

SearchResult search_index(const std::filesystem::path& project, const SearchQuery& query,
                          const IndexSearchOptions& options) try {
  const auto index = open_index(project);
  check_fields(*index, query);
  const SearchQuery wanted = canonical(*index, query);
  const QueryMatcher matcher(wanted, WordNet());
  SearchResult result;
  BestHits best(options.hits);
  std::map<Facet, FacetCounter> counters;
  std::array<std::size_t, kPriceBands.size()> bands{};
  for (SegmentReader segment(*index); segment.next();) {
    const std::vector<ListingMatch> matches = matcher.matches_in(segment);
    if (matches.empty()) continue;
    for (const ListingMatch match : matches) {
      const float price = segment.prices()[match.place];
      result.totals += totals_of(price);
      if (price >= 0)
        ++bands[std::ranges::count_if(kPriceBands, [price](float lowest) { return lowest <= price; }) - 1];
      best.consider(segment.number(), match);
    }
    for (const Facet level : options.facets)
      counters[level].count(matches, segment.facet(level), segment.prices(), matcher);
  }
  result.hits = std::move(best).fetch(*index, query.min_confidence);
  for (const Facet level : options.facets)
    result.facets[level] =
        std::move(counters[level]).commonest(level == Facet::category ? SIZE_MAX : options.facet_values);
  for (std::size_t band = 0; band < bands.size(); ++band) {
    if (bands[band] > 0) result.price_bands[kPriceBands[band]] = bands[band];
  }
  return result;
} catch (const SQLite::Exception&) {
  reject_index(project);
}

}  // namespace facetry

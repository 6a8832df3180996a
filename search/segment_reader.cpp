#include "search/segment_reader.h"

#include <algorithm>
#include <ranges>

namespace facetry {
namespace {

template <typename Item>
std::vector<Item> array_in(const SQLite::Column& column) {
  const auto* bytes = static_cast<const char*>(column.getBlob());
  std::vector<Item> items(column.getBytes() / sizeof(Item));
  std::copy_n(bytes, items.size() * sizeof(Item), reinterpret_cast<char*>(items.data()));
  return items;
}

bool find_row(SQLite::Statement& statement, int segment, std::int64_t key) {
  statement.reset();
  statement.bind(1, segment);
  statement.bind(2, key);
  return statement.executeStep();
}

void require_intact(bool is_intact) {
  if (!is_intact) throw SQLite::Exception("a damaged segment");
}

}  // namespace

SegmentReader::SegmentReader(const SQLite::Database& index)
    : segments_(index, "SELECT segment, prices FROM segments ORDER BY segment"),
      postings_(index, "SELECT postings FROM postings WHERE segment = ? AND term = ?"),
      facets_(index, "SELECT choices, keys, names FROM facets WHERE segment = ? AND level = ?") {}

bool SegmentReader::next() {
  if (!segments_.executeStep()) return false;
  number_ = segments_.getColumn(0);
  prices_ = array_in<float>(segments_.getColumn(1));
  return true;
}

std::vector<Posting> SegmentReader::postings(std::int64_t term) {
  if (!find_row(postings_, number_, term)) return {};
  std::vector<Posting> found = array_in<Posting>(postings_.getColumn(0));
  require_intact(std::ranges::all_of(found, [&](Posting one) { return one.place < prices_.size(); }));
  return found;
}

FacetColumn SegmentReader::facet(Facet level) {
  require_intact(find_row(facets_, number_, index_of(level)));
  FacetColumn column{
      array_in<FacetChoice>(facets_.getColumn(0)), array_in<Feature>(facets_.getColumn(1)), {}};
  for (const auto name : std::views::split(std::string_view(facets_.getColumn(2).getText()), kEndOfText))
    column.names.emplace_back(name.begin(), name.end());
  require_intact(
      column.choices.size() == prices_.size() && column.names.size() > column.keys.size() &&
      std::ranges::all_of(column.choices, [&](FacetChoice one) { return one.code < column.keys.size(); }));
  return column;
}

}  // namespace facetry

#pragma once

#include <absl/container/flat_hash_map.h>
#include <map>

#include "base/file.h"
#include "search/index_format.h"
#include "tagging/tagger.h"

namespace facetry {

/// Indexes a few thousand listings in memory, on any thread.
class SegmentBuilder {
 public:
  void add(std::string_view category, const Listing& listing, const Tagged& tagged,
           const WordFeatureCache& word_cache);

  void finish();

 private:
  friend class IndexWriter;

  struct ListingRow {
    std::string id;
    std::string category;
    std::string title;
    std::optional<double> price;
    std::string seller;
    std::string mentions;
  };

  struct FacetColumnBuilder {
    std::vector<FacetChoice> choices;
    std::vector<Feature> keys{0};
    std::string names{kEndOfText};
    absl::flat_hash_map<Feature, std::uint16_t> codes;

    void add(std::string_view name, int percent);
  };

  using PostingList = std::pair<std::int64_t, std::vector<Posting>>;

  void post(Feature field, Feature word, int position, int percent);
  void post_word(Feature field, WordId word, const WordFeatureCache& word_cache, int position, int percent);
  void post_title(const Tagged& tagged, const WordFeatureCache& word_cache);
  Feature field_of(std::string_view type);

  std::vector<ListingRow> listings_;
  std::array<FacetColumnBuilder, kFacetNames.size()> facets_;
  std::map<std::string, Feature, std::less<>> fields_;
  absl::flat_hash_map<std::int64_t, std::vector<Posting>> postings_;
  std::map<std::int64_t, std::string> synonyms_;
  std::vector<PostingList> sorted_;
};

/// Writes an index, which replaces the project's only once all of it is written. Throws std::system_error.
class IndexWriter {
 public:
  explicit IndexWriter(const std::filesystem::path& project);

  void add(const SegmentBuilder& segment);

  /// Appends consecutive segments of another index, which `open_index` has opened.
  void copy_segments(SQLite::Database& other, int first, int count);

  void commit();

 private:
  [[noreturn]] void fail() const;

  AtomicFile output_;
  std::shared_ptr<SQLite::Database> database_;
  int segments_ = 0;
};

}  // namespace facetry

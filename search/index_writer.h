#pragma once

#include <absl/container/flat_hash_map.h>
#include <map>

#include "catalog/file.h"
#include "search/index_format.h"
#include "tagging/tagger.h"

namespace facetry::search {

/// Indexes a few thousand listings in memory, on any thread.
class SegmentBuilder {
 public:
  void add(std::string_view category, const Listing& listing, const tagging::Tagged& tagged,
           const tagging::WordBook& book);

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

  struct FacetColumn {
    std::vector<Choice> choices;
    std::vector<tagging::Feature> keys{0};
    std::string names{kEndOfText};
    absl::flat_hash_map<tagging::Feature, std::uint16_t> codes;

    void add(std::string_view name, int percent);
  };

  using PostingList = std::pair<std::int64_t, std::vector<Posting>>;

  void post(tagging::Feature field, tagging::Feature word, int position, int percent);
  void post_word(tagging::Feature field, WordId word, const tagging::WordBook& book, int position,
                 int percent);
  void post_title(const tagging::Tagged& tagged, const tagging::WordBook& book);
  tagging::Feature field_of(std::string_view type);

  std::vector<ListingRow> listings_;
  std::array<FacetColumn, kLevelNames.size()> facets_;
  std::map<std::string, tagging::Feature, std::less<>> fields_;
  absl::flat_hash_map<std::int64_t, std::vector<Posting>> postings_;
  std::map<std::int64_t, std::string> synonyms_;
  std::vector<PostingList> sorted_;
};

/// Replaces a project's index, once all of it is written. Throws std::system_error.
class IndexWriter {
 public:
  explicit IndexWriter(const std::filesystem::path& project);

  void add(const SegmentBuilder& segment);

  /// Adds a run of the segments of another index, from `open_index`.
  void copy_segments(SQLite::Database& other, int first, int count);

  void commit();

 private:
  [[noreturn]] void fail() const;

  Draft draft_;
  std::shared_ptr<SQLite::Database> database_;
  int segments_ = 0;
};

}  // namespace facetry::search

#pragma once

#include <deque>
#include <filesystem>
#include <map>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <vector>

#include "search/index_writer.h"
#include "tagging/mention_files.h"
#include "tagging/workers.h"

namespace facetry {

/// A run of bytes in a file of mentions, or of segments in the index.
struct Extent {
  std::size_t start = 0;
  std::size_t size = 0;
};

/// One category's share of a project's tag files.
struct TaggedPart {
  std::string stamp;   ///< A quick digest of the state that it was tagged in.
  std::string inputs;  ///< The digest of exactly what it was tagged from.
  std::vector<std::string> types = {};
  std::size_t listings = 0;
  std::size_t mentions = 0;
  std::map<std::string, Extent> extents = {};  ///< The category's extent in each file, by the file's name.
};

void to_json(nlohmann::json& json, const TaggedPart& part);
void from_json(const nlohmann::json& json, TaggedPart& part);

/// Writes the files of mentions and the index, a category at a time, and notes in each part what it added.
class TagFiles {
 public:
  TagFiles(const std::filesystem::path& folder, std::vector<MentionFile> files, bool has_index);

  /// Copies a category's rows from the tag files of another folder.
  void copy(const std::filesystem::path& folder, const TaggedPart& original, TaggedPart& part);

  /// Returns a collector for one chunk of a category's listings. `before_writing` is called just before the
  /// chunk is written.
  Collector collector(TaggedPart& part, std::function<void()> before_writing);

  void commit();

 private:
  void extend(TaggedPart& part, const std::string& file, std::size_t size);

  std::vector<MentionFile> files_;
  std::deque<AtomicFile> outputs_;
  std::optional<IndexWriter> index_;
  std::map<std::string, std::size_t> sizes_;
};

}  // namespace facetry

#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "catalog/taxonomy.h"
#include "io/feed/labelled_titles.h"
#include "io/feed/spool.h"
#include "project/store/settings.h"

namespace facetry {

/// A category's latest listings.
struct StoredCategory {
  std::string name;  ///< The category's name, as the listings spell it.
  std::size_t listings = 0;
  std::string file;
  /// Whether an earlier version stored the listings, without prices, sellers and brands.
  bool is_text_only = false;
};

/// All that a project has been given, besides its answers. Large parts are in files that are named by their
/// digest, so the name also tells whether a part has changed. An empty name stands for an empty part.
struct State {
  std::map<CategoryPath, StoredCategory> categories;
  std::string taxonomy;     ///< The file of the user's taxonomy.
  std::string feed_values;  ///< The file of known values from the listings' own columns.
  std::string labelled;     ///< The file of labelled titles.
  SettingsTree settings;
};

/// A project's `state` folder. Its readers throw InputError if a file is damaged or from a later version.
class StateFolder {
 public:
  static constexpr std::string_view kName = "state";

  explicit StateFolder(const std::filesystem::path& project) : folder_(project / kName) {}

  [[nodiscard]] bool has_state() const;
  /// Returns the saved state, or an empty one if none is saved.
  [[nodiscard]] State load() const;
  /// Replaces the state in one step, and then removes the files that it does not name.
  void save(const State& state) const;

  /// Each `put` writes one file of a state that is yet to be saved. They may be called from many threads.
  [[nodiscard]] StoredCategory put(const SpooledCategory& spooled) const;
  [[nodiscard]] std::string put(const Taxonomy& taxonomy) const;
  [[nodiscard]] std::string put(const std::vector<LabelledTitle>& titles) const;
  void copy_from(const StateFolder& other, const std::string& file) const;

  /// Opens a category's listings, which stay on disk until a chunk is read.
  [[nodiscard]] SpooledCategory listings(const StoredCategory& category) const;
  [[nodiscard]] Taxonomy taxonomy(const std::string& file) const;
  [[nodiscard]] std::vector<LabelledTitle> labelled(const std::string& file) const;

 private:
  [[nodiscard]] std::string put_bytes(std::string_view bytes, std::string_view extension) const;

  std::filesystem::path folder_;
};

}  // namespace facetry

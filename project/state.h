#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "catalog/labelled_titles.h"
#include "catalog/shelf.h"
#include "catalog/taxonomy.h"
#include "project/settings.h"

namespace facetry {

/// A category's latest listings.
struct StoredCategory {
  std::string name;  ///< As the listings spell it.
  std::size_t listings = 0;
  std::string file;
  bool is_text_only = false;  ///< An earlier version kept them without prices, sellers and brands.
};

/// All that a project has been given, besides its answers. Large parts are in files that are named by their
/// digest, so the name also tells whether a part has changed. An empty name stands for an empty part.
struct State {
  std::map<CategoryPath, StoredCategory> categories;
  std::string taxonomy;     ///< The team's.
  std::string feed_values;  ///< The known values from the listings' own columns.
  std::string labelled;     ///< The labelled titles.
  SettingsTree settings;
};

/// A project's `state` folder. Its readers throw InputError if a file is damaged or from a later version.
class StateFolder {
 public:
  static constexpr std::string_view kName = "state";

  explicit StateFolder(const std::filesystem::path& project) : folder_(project / kName) {}

  [[nodiscard]] bool has_state() const;
  /// Empty if there is none.
  [[nodiscard]] State load() const;
  /// Replaces the state in one step, and then removes the files that it does not name.
  void save(const State& state) const;

  /// These write a part, for a state that is yet to be saved. They may be called from many threads.
  [[nodiscard]] StoredCategory put(const Shelf& shelf) const;
  [[nodiscard]] std::string put(const Taxonomy& taxonomy) const;
  [[nodiscard]] std::string put(const std::vector<LabelledTitle>& titles) const;
  void copy_from(const StateFolder& other, const std::string& file) const;

  /// The listings stay on disk until a bundle is read.
  [[nodiscard]] Shelf listings(const StoredCategory& category) const;
  [[nodiscard]] Taxonomy taxonomy(const std::string& file) const;
  [[nodiscard]] std::vector<LabelledTitle> labelled(const std::string& file) const;

 private:
  [[nodiscard]] std::string put_bytes(std::string_view bytes, std::string_view extension) const;

  std::filesystem::path folder_;
};

}  // namespace facetry

#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "catalog/category_path.h"
#include "catalog/taxonomy.h"
#include "store/category_state.h"

namespace facetry {

/// What `discover` leaves in a project folder for the commands that read no input files. It can be deleted.
/// Each file is replaced atomically, and different categories may be used from different threads. A reader
/// throws InputError if its file is missing, damaged or from another version.
class CategoryCache {
 public:
  struct Entry {
    std::string name;
    std::string stamp;  ///< As in its state.
  };

  explicit CategoryCache(const std::filesystem::path& project) : folder_(project / "cache") {}

  /// The categories in `subtree` that have a state, in the order of their paths.
  [[nodiscard]] std::vector<Entry> entries(const CategoryPath& subtree = {}) const;
  /// Their names.
  [[nodiscard]] std::vector<std::string> categories(const CategoryPath& subtree = {}) const;
  [[nodiscard]] bool has(std::string_view category) const;

  [[nodiscard]] CategoryState state(std::string_view category) const;
  [[nodiscard]] std::vector<Listing> listings(std::string_view category) const;
  [[nodiscard]] Glossary glossary(std::string_view category) const;
  /// Empty if there is no cache.
  [[nodiscard]] Taxonomy taxonomy() const;

  /// What `render` makes of a category's state. It is kept until the state changes.
  [[nodiscard]] std::string page(std::string_view category,
                                 const std::function<std::string(const CategoryState&)>& render) const;

  void keep(const CategoryState& state) const;
  void keep(std::string_view category, std::span<const Listing> listings) const;
  void keep(std::string_view category, const Glossary& glossary) const;
  void keep(const Taxonomy& taxonomy) const;

  void copy_from(const CategoryCache& other, std::string_view category) const;

  /// From now on it writes into the cache of a Stage's folder, and reads that first.
  void stage_in(const std::filesystem::path& stage);
  /// Discards what is staged of a category. Returns whether there was anything.
  [[nodiscard]] bool unstage(std::string_view category) const;
  /// Discards what is staged of any but the results that did not fail, and hides the other categories in
  /// `searched`. Returns their files.
  std::vector<std::filesystem::path> drop_stale(const std::optional<CategoryPath>& searched,
                                                std::span<const CategoryResult> results);

 private:
  [[nodiscard]] std::filesystem::path to_read(const std::filesystem::path& name) const;
  [[nodiscard]] std::filesystem::path to_write(const std::filesystem::path& name) const;
  /// Their names.
  [[nodiscard]] std::set<std::filesystem::path> states() const;

  std::filesystem::path folder_;
  std::filesystem::path staged_;            ///< Empty if there is no stage.
  std::set<std::filesystem::path> hidden_;  ///< The names of states.
};

}  // namespace facetry

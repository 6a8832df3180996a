#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "catalog/category_path.h"
#include "catalog/findings.h"

namespace facetry {

/// What `discover` leaves in a project folder for the commands that read no listings: a file for each
/// category. Any of them can be deleted. Different categories may be written from different threads.
class CategoryCache {
 public:
  explicit CategoryCache(const std::filesystem::path& project) : folder_(project / "cache") {}

  /// Moves the glossary out of the findings and into the category's file, which is replaced atomically. A run
  /// could not hold thousands of glossaries in memory.
  [[nodiscard]] Findings keep(std::string_view category, Findings findings) const;

  /// Removes the categories in `subtree` that failed or are not among the results.
  void remove_stale(const CategoryPath& subtree, std::span<const CategoryResult> results) const;

  /// The categories in `subtree`, in the order of their paths. Throws InputError if the subtree's own file is
  /// damaged.
  [[nodiscard]] std::vector<std::string> categories(const CategoryPath& subtree = {}) const;

  /// Throws InputError if the file is missing, damaged or from another version.
  [[nodiscard]] Glossary glossary(std::string_view category) const;

 private:
  [[nodiscard]] std::filesystem::path file_of(const CategoryPath& category) const;
  [[nodiscard]] std::vector<std::filesystem::path> files() const;

  std::filesystem::path folder_;
};

}  // namespace facetry

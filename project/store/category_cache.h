#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "catalog/category_state.h"

namespace facetry {

/// What a category's findings were derived from, as two digests.
struct Provenance {
  /// A quick digest of the project's state. It may change even when the job's inputs have not.
  std::string stamp;
  std::string inputs;  ///< The digest of exactly what the job read, or empty if the job failed.

  bool operator==(const Provenance&) const = default;
};

/// Each category's findings, in a project folder. They can be made again from its state. Each file is
/// replaced atomically, and different categories may be used from different threads. A reader throws
/// InputError if its file is missing, damaged or from another version.
class CategoryCache {
 public:
  explicit CategoryCache(const std::filesystem::path& project) : folder_(project / "cache") {}

  /// Returns a category's provenance, if the cache holds findings and a glossary from the same job, in the
  /// current format.
  [[nodiscard]] std::optional<Provenance> provenance(std::string_view category) const;
  [[nodiscard]] bool has(std::string_view category) const { return provenance(category).has_value(); }

  [[nodiscard]] CategoryState state(std::string_view category) const;
  [[nodiscard]] Glossary glossary(std::string_view category) const;

  /// Returns the page that `render` makes of a category's state, and caches it until the state changes.
  [[nodiscard]] std::string page(std::string_view category,
                                 const std::function<std::string(const CategoryState&)>& render) const;

  void keep(const CategoryState& state, const Glossary& glossary, const Provenance& provenance) const;

  void copy_from(const CategoryCache& other, std::string_view category) const;

  /// Removes the files of all other categories.
  void keep_only(std::span<const std::string> categories) const;

 private:
  [[nodiscard]] std::filesystem::path file_of(std::string_view category, std::string_view extension) const;

  std::filesystem::path folder_;
};

}  // namespace facetry

#pragma once

#include <filesystem>
#include <map>
#include <span>
#include <string>
#include <string_view>

#include "catalog/category_path.h"
#include "catalog/findings.h"

namespace facetry {

/// The CSV reports of one folder. Make it before the long work: it throws InputError at once if the
/// folder cannot be written, or if the rows to keep cannot be read.
class ReportWriter {
 public:
  /// Rows of categories outside `replaced` stay as they are in the folder's reports.
  explicit ReportWriter(std::filesystem::path folder, const CategoryPath& replaced = {});

  /// Replaces each report atomically. Categories come in the order of their paths.
  void write(std::span<const CategoryResult> results) const;

 private:
  using LinesByCategory = std::map<CategoryPath, std::string>;

  std::filesystem::path folder_;
  std::map<std::string_view, LinesByCategory> kept_by_file_;
};

}  // namespace facetry

#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>

#include "catalog/category_path.h"
#include "catalog/file.h"
#include "catalog/findings.h"
#include "catalog/report_rows.h"
#include "catalog/shelf.h"

namespace facetry {

/// The next contents of a report, written a category at a time, in the order of their paths.
class ReportDraft {
 public:
  /// The present report is in `folder`, and the next goes into `stage`. The format must outlive it.
  ReportDraft(const ReportFormat& format, const std::filesystem::path& folder,
              const std::filesystem::path& stage);

  /// With `marks_new`, the rows that the category does not have at present are marked `new`. Without it, the
  /// present marks stay.
  void add(const CategoryResult& result, bool marks_new);

  /// Copies a category's present rows.
  void keep(const CategoryPath& category);

  void finish() { draft_.commit(); }

 private:
  const ReportFormat* format_;
  std::map<CategoryPath, Shelf> earlier_;  ///< Records of an id, a mark and a whole line.
  Draft draft_;
};

}  // namespace facetry

#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>

#include "base/file.h"
#include "catalog/category_path.h"
#include "facetry/findings.h"
#include "io/export/report_rows.h"
#include "io/feed/spool.h"

namespace facetry {

/// Writes the next version of a report, a category at a time, in the order of the categories' paths.
class ReportWriter {
 public:
  /// The present report is in `folder`, and the next goes into `stage`. The format must outlive the writer.
  ReportWriter(const ReportFormat& format, const std::filesystem::path& folder,
               const std::filesystem::path& stage);

  /// Writes a category's rows. With `marks_new`, those that the present report lacks are marked `new`.
  /// Without it, the present marks stay.
  void add(const CategoryResult& result, bool marks_new);

  /// Copies a category's present rows.
  void keep(const CategoryPath& category);

  void finish() { output_.commit(); }

 private:
  const ReportFormat* format_;
  /// The present rows, each as an id, a `new` mark and a line.
  std::map<CategoryPath, SpooledCategory> earlier_;
  AtomicFile output_;
};

}  // namespace facetry

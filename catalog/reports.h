#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>

#include "catalog/category_path.h"
#include "catalog/digest.h"
#include "catalog/file.h"
#include "catalog/findings.h"
#include "catalog/report_rows.h"
#include "catalog/shelf.h"

namespace facetry {

/// The next contents of a report, written a category at a time: the rows that are added, and its present rows
/// of other categories, in the order of their paths. `searched` is the subtree whose listings were read anew.
/// There no other rows are kept, and those that a category did not have before are marked `new`. Elsewhere
/// the marks stay.
class ReportDraft {
 public:
  /// The present report is in `folder`, and the next goes into `stage`. The format must outlive it.
  ReportDraft(const ReportFormat& format, const std::filesystem::path& folder,
              const std::filesystem::path& stage, std::optional<CategoryPath> searched);

  /// In the order of their paths.
  void add(const CategoryResult& result);

  /// Returns its digest.
  std::string finish();

 private:
  void write(std::string_view text);
  void keep_first_earlier();

  const ReportFormat* format_;
  std::optional<CategoryPath> searched_;
  std::map<CategoryPath, Shelf> earlier_;  ///< Records of an id, a mark and a whole line.
  Draft draft_;
  Digest digest_;
};

}  // namespace facetry

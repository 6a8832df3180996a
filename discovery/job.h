#pragma once

#include <functional>
#include <span>
#include <vector>

#include "catalog/category.h"
#include "catalog/findings.h"

namespace facetry {

using CategoryJob = std::function<Findings(const Category&)>;

struct JobOptions {
  int threads = 1;
  /// Called as each category ends, by one thread at a time.
  std::function<void(const CategoryResult&)> on_result = [](const CategoryResult& /*result*/) {};
};

/// Runs the job for the categories side by side, largest first. The results are in the order of
/// `categories`. An exception becomes that category's failure, and the others go on.
std::vector<CategoryResult> run_side_by_side(std::span<const Category> categories, const CategoryJob& job,
                                             const JobOptions& options);

/// The same for categories that are not in memory. `results` have their names and sizes, and the job fills in
/// the one whose number it is given.
void run_side_by_side(std::span<CategoryResult> results, const std::function<void(std::size_t)>& job,
                      const JobOptions& options);

}  // namespace facetry

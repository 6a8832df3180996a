#pragma once

#include <optional>
#include <vector>

#include "labelling/update.h"
#include "store/stage.h"

namespace facetry {

/// Categories on their way through the job and into the reports. The project must be locked. While this
/// lives, the project's cache is as it will be afterwards.
class Batch {
 public:
  using ResourcesFor = std::function<const Resources&(const RunSettings&)>;

  Batch(Project& project, Stage::Purpose purpose);
  Batch(const Batch&) = delete;
  Batch& operator=(const Batch&) = delete;
  ~Batch();

  /// The state's findings and stamps are yet to come. Without listings, those of the cache are taken.
  void add(CategoryState state, std::vector<Listing> listings = {});

  /// Searches each category, unless the cache has its findings for the same inputs. `resources_for` is called
  /// from many threads. Throws if the disk or the memory runs out.
  void run(const ResourcesFor& resources_for, const JobOptions& options);

  void count_renamed(int answers) { update_.renamed = answers; }

  /// Replaces the reports and the cache in one step. `searched` is as for `draft_report`.
  Update publish(const std::optional<CategoryPath>& searched, const AddReports& add_reports);

 private:
  [[nodiscard]] Findings findings_of(const Category& given, CategoryState state,
                                     const Resources& resources) const;

  Project* project_;
  Stage stage_;
  std::vector<Category> categories_;
  std::vector<CategoryState> states_;
  Update update_;
};

}  // namespace facetry

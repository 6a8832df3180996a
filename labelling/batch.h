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

  /// A category's turn: its state, whose findings and stamps are yet to come, and its listings.
  using Load = std::function<std::pair<CategoryState, std::vector<Listing>>()>;

  /// `load` is called on any thread. If it gives no listings, those of the cache are taken.
  void add(const std::string& category, std::size_t listings, Load load);

  /// Takes the categories that another project has searched, as they are.
  void adopt(const CategoryCache& other);

  /// Searches each category, unless the cache has its findings for the same inputs. `resources_for` is called
  /// from many threads. Throws if the disk or the memory runs out.
  void run(const ResourcesFor& resources_for, const JobOptions& options);

  void count_renamed(int answers) { update_.renamed = answers; }

  /// Replaces the reports and the cache in one step. `searched` is as for ReportDraft.
  Update publish(const std::optional<CategoryPath>& searched, const AddReports& add_reports);

 private:
  /// With the answers that hold for it now.
  Category decided(CategoryState& state, std::vector<Listing> listings);

  [[nodiscard]] Findings findings_of(const Category& given, CategoryState state,
                                     const Resources& resources) const;

  Project* project_;
  Stage stage_;
  std::vector<Load> loads_;
  Update update_;
};

}  // namespace facetry

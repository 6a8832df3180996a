#pragma once

#include <filesystem>
#include <optional>
#include <set>
#include <string>

#include "io/feed/feed.h"
#include "project/project.h"

namespace facetry {

/// The changes that a command makes to a project's state. Anything that is left out stays as it was.
struct StateChange {
  Input input;
  std::optional<TableInput> labelled = {};
  EditSettings edit_subtree = [](Settings&) {};
  EditSettings edit_project = [](Settings&) {};
  /// The parts of Settings that the command reads. The user is told which of them carry over from earlier
  /// runs.
  std::set<std::string> parts = {};
};

/// A change whose files have been read and found good. Nothing is written until it is applied.
class PendingChange {
 public:
  /// Throws InputError.
  PendingChange(const std::filesystem::path& folder, StateChange change, const RunOptions& run);

  [[nodiscard]] const CategoryPath& subtree() const { return subtree_; }
  /// The settings that will hold at the top of the subtree.
  [[nodiscard]] const Settings& settings() const { return settings_; }
  [[nodiscard]] const std::vector<Source>& sources() const { return files_.sources; }
  [[nodiscard]] std::vector<std::filesystem::path> paths() const;
  /// The categories of the listings that were given, if any were.
  [[nodiscard]] std::span<const SpooledCategory> categories() const { return files_.spooled_categories; }

  /// Replaces what was given in the subtree, and nothing outside it. The project must be locked. Throws
  /// InputError if the subtree would have no listings.
  void apply(Project& project, const RunOptions& run) const;

 private:
  void edit(SettingsTree& settings) const;
  void take_listings(Project& project, State& state, const RunOptions& run) const;
  void take_taxonomy(const Project& project, State& state, const RunOptions& run) const;
  void take_feed_values(const Project& project, State& state) const;
  void take_labelled(const Project& project, State& state) const;

  StateChange change_;
  CategoryPath subtree_;
  Settings settings_;
  InputFiles files_;
  std::vector<LabelledTitle> labelled_;
};

/// Tells the user how many categories are pooled.
void report_pools(std::span<const Pool> pools, const RunOptions& run);

}  // namespace facetry

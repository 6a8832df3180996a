#pragma once

#include <filesystem>
#include <optional>
#include <set>
#include <string>

#include "catalog/catalog.h"
#include "project/project.h"

namespace facetry {

/// What a command was given for a project's state. All that is left out stays as it was.
struct StateChange {
  CatalogInput input;
  std::optional<std::filesystem::path> labelled = {};
  EditSettings edit_subtree = [](Settings&) {};
  EditSettings edit_project = [](Settings&) {};
  /// The parts of Settings that the command reads. The user is told which of them hold from earlier runs.
  std::set<std::string> parts = {};
};

/// A change whose files have been read and found good. Nothing is written until it is applied.
class PendingChange {
 public:
  /// Throws InputError.
  PendingChange(const std::filesystem::path& folder, StateChange change, const RunOptions& run);

  [[nodiscard]] const CategoryPath& subtree() const { return subtree_; }
  /// Those that will hold at the top of the subtree.
  [[nodiscard]] const Settings& settings() const { return settings_; }
  [[nodiscard]] const std::vector<Source>& sources() const { return files_.sources; }
  [[nodiscard]] std::vector<std::filesystem::path> paths() const;
  /// Empty if no listings were given.
  [[nodiscard]] std::span<const Shelf> shelves() const { return files_.shelves; }

  /// Replaces what was given in the subtree, and nothing outside it. The project must be locked. Throws
  /// InputError if the subtree would have no listings.
  void apply(Project& project, const RunOptions& run) const;

 private:
  void edit(SettingsTree& settings) const;
  void take_listings(const Project& project, State& state, const RunOptions& run) const;
  void take_taxonomy(const Project& project, State& state, const RunOptions& run) const;
  void take_feed_values(const Project& project, State& state) const;
  void take_labelled(const Project& project, State& state) const;

  StateChange change_;
  CategoryPath subtree_;
  Settings settings_;
  InputFiles files_;
  std::vector<LabelledTitle> labelled_;
};

}  // namespace facetry

#pragma once

#include <filesystem>
#include <map>
#include <span>
#include <vector>

#include "project/project.h"

namespace facetry {

/// The models and vectors that categories are searched with, each loaded once.
class ResourcePool {
 public:
  /// Returns the resources for these settings, loading them at first use. Throws InputError.
  Resources& load(const DiscoverySettings& settings);

 private:
  std::map<std::pair<std::filesystem::path, VectorChoice>, Resources> loaded_;
};

ResourcePaths resource_paths(const DiscoverySettings& settings);

/// Returns a category's discovery settings. A pool uses the settings of its first part.
const DiscoverySettings& settings_of(const Project& project, const DiscoveryCategory& category);

/// A quick digest of all the state that a category's findings depend on.
std::string discovery_stamp(const Project& project, const DiscoveryCategory& category);

/// Puts the categories' findings in the cache, and searches only those for which it has none from the same
/// inputs. A category whose job fails gets empty findings. The results have no rows. The project must be
/// locked. Throws if the disk or the memory runs out.
std::vector<CategoryResult> discover_categories(Project& project,
                                                std::span<const DiscoveryCategory* const> categories,
                                                ResourcePool& resources, const RunOptions& run);

}  // namespace facetry

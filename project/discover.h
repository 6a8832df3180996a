#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "catalog/catalog.h"
#include "catalog/findings.h"
#include "discovery/discover.h"
#include "project/settings.h"

namespace facetry {

/// An option that is left out stays as it was in the project, or else has its default.
struct DiscoverOptions {
  std::filesystem::path project;
  CatalogInput input;
  std::optional<Method> method = {};
  std::optional<float> percentile = {};
  std::optional<float> precision = {};
  std::optional<std::uint32_t> seed = {};
  std::optional<std::filesystem::path> link_model = {};  ///< An empty path stands for the shipped model.
  std::optional<VectorChoice> vectors = {};
};

/// Changes the settings that the options give.
void take_options(const DiscoverOptions& options, DiscoverySettings& settings);

struct DiscoverResult {
  std::vector<CategoryResult> categories;  ///< Without their rows, which are in the reports.
  bool lacked_vectors = false;             ///< Whether the default method ran without pretrained vectors.
  double seconds = 0;
};

/// Takes the input into the project, searches the subtree, and writes the reports. Throws InputError.
DiscoverResult discover(const DiscoverOptions& options, const RunOptions& run);

}  // namespace facetry

#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "catalog/catalog.h"
#include "catalog/findings.h"
#include "discovery/discover.h"
#include "discovery/resources.h"
#include "labelling/update.h"

namespace facetry {

/// What the user asked of `facetry discover`.
struct DiscoveryRequest {
  CatalogInput input;
  ResourcePaths resources;
  DiscoveryOptions options;
  std::filesystem::path out;
  int threads = 1;
  bool check = false;
};

/// What came of it.
struct DiscoveryRun {
  std::vector<Source> sources;
  std::string link_model_sha256;
  std::string vectors_fingerprint;  ///< Empty without pretrained vectors.
  Update update;
  double seconds = 0;
};

}  // namespace facetry

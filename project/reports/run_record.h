#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "facetry/findings.h"
#include "project/store/settings.h"

// The contents of run.json.
namespace facetry {

struct RunFacts {
  DiscoverySettings settings;
  std::string subtree;
  int threads = 1;
  double seconds = 0;
  std::vector<Source> sources;
};

std::string run_record(const RunFacts& run, std::span<const CategoryResult> results);

/// The first part's record, with the inputs, categories and seconds of all the parts.
std::string merged_run_record(std::span<const std::filesystem::path> parts);

}  // namespace facetry

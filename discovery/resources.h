#pragma once

#include <filesystem>

namespace facetry {

struct ResourcePaths {
  std::filesystem::path link_model;
};

/// What every category's job reads and none changes.
struct Resources {};

Resources load_resources(const ResourcePaths& paths);

}  // namespace facetry

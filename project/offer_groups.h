#pragma once

#include <filesystem>
#include <optional>

#include "project/taggers.h"

namespace facetry {

struct OffersOptions {
  TaggingOptions tagging;
  std::optional<std::filesystem::path> audience_rules = {};  ///< An empty path stands for the shipped rules.
  std::optional<float> likeness = {};
};

/// The counts cover the whole project.
struct OffersResult {
  std::size_t offers = 0;
  std::size_t groups = 0;
  std::filesystem::path file;
};

/// Groups the offers of the same product in a subtree, and in the categories that were grouped before. Throws
/// InputError.
OffersResult group_offers(const OffersOptions& options, const RunOptions& run);

bool are_offer_groups_stale(const Project& project);

}  // namespace facetry

#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "project/taggers.h"

namespace facetry {

struct AudienceOptions {
  TaggingOptions tagging;
  std::optional<std::filesystem::path> interactions = {};    ///< An empty path stands for none.
  std::optional<std::filesystem::path> audience_rules = {};  ///< An empty path stands for the shipped rules.
  std::optional<bool> is_published = {};
  std::optional<float> customer_threshold = {};
  std::optional<float> voter_threshold = {};
  std::optional<float> agreement = {};
};

/// How many of the project's products have each audience.
struct AudienceResult {
  std::size_t male = 0;
  std::size_t female = 0;
  std::size_t kids = 0;
  std::size_t neutral = 0;
  std::vector<std::filesystem::path> files;
};

/// Says whom each product is for, in a subtree and in the categories that were judged before. Throws
/// InputError.
AudienceResult find_audiences(const AudienceOptions& options, const RunOptions& run);

bool are_audiences_stale(const Project& project);

std::filesystem::path audience_rules_file(const Settings& settings);

}  // namespace facetry

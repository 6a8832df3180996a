#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <set>
#include <string>

#include "audience/exchange.h"
#include "catalog/category_path.h"
#include "catalog/pooling.h"
#include "discovery/discover.h"
#include "facetry/input.h"
#include "offers/grouping.h"
#include "tagging/tagger.h"

// The options that commands have been given, and that hold until they are given again. Paths are absolute,
// and an empty one stands for the file that ships with facetry.
namespace facetry {

struct DiscoverySettings {
  bool is_on = false;
  JobOptions options;
  std::filesystem::path link_model;
  VectorChoice vectors;
  std::size_t pool_below = kPoolBelow;
};

struct TagSettings {
  bool is_on = false;
  TaggerOptions options;
  std::set<std::string> formats;  ///< This applies to the whole project.
  bool has_index = true;          ///< This applies to the whole project.
};

struct OfferSettings {
  bool is_on = false;
  GroupingOptions options;
};

/// Every field but `is_on` applies to the whole project.
struct AudienceSettings {
  bool is_on = false;
  bool is_published = false;
  AudienceThresholds options;
  std::filesystem::path interactions;  ///< The table's path, or empty if there is none.
};

/// When the listings' own columns give known values.
enum class FeedValues : std::uint8_t { without_taxonomy, always, never };

/// The settings of one category.
struct Settings {
  /// Whether the user has given a taxonomy for the category, even one that does not name it.
  bool has_taxonomy = false;
  FeedValues feed_values = FeedValues::without_taxonomy;
  VectorChoice tagging_vectors;          ///< This applies to the whole project.
  std::filesystem::path audience_rules;  ///< This applies to the whole project.
  DiscoverySettings discovery;
  TagSettings tags;
  OfferSettings offers;
  AudienceSettings audience;

  [[nodiscard]] bool wants_feed_values() const {
    return feed_values == FeedValues::always ||
           (feed_values == FeedValues::without_taxonomy && !has_taxonomy);
  }
};

using EditSettings = std::function<void(Settings&)>;

/// The settings of every category, kept for each subtree in which they differ from those above it.
class SettingsTree {
 public:
  [[nodiscard]] const Settings& of(const CategoryPath& category) const;
  /// Returns the root's settings, from which project-wide options are read.
  [[nodiscard]] const Settings& root() const { return of({}); }

  void edit(const CategoryPath& subtree, const EditSettings& edit);

  /// Whether the predicate is true for the settings of any category in a subtree.
  [[nodiscard]] bool any(const CategoryPath& subtree,
                         const std::function<bool(const Settings&)>& holds) const;

  friend void to_json(nlohmann::json& json, const SettingsTree& tree);
  friend void from_json(const nlohmann::json& json, SettingsTree& tree);

 private:
  std::map<CategoryPath, Settings> by_subtree_{{CategoryPath(), Settings()}};
};

/// Serialises settings, so that they can be compared and digested as text.
std::string settings_text(const Settings& settings);
std::string settings_text(const DiscoverySettings& settings);

/// How `kept` differs from `fresh` in the named parts of Settings, such as `seed 1, vectors none`.
std::string differences(const Settings& kept, const Settings& fresh, const std::set<std::string>& parts);

/// Takes an option if it was given, and otherwise leaves the setting as it was.
template <typename Value>
void take_option(const std::optional<Value>& given, Value& setting) {
  if (given) setting = *given;
}
void take_option(const std::optional<std::filesystem::path>& given, std::filesystem::path& setting);
void take_option(const std::optional<VectorChoice>& given, VectorChoice& setting);
void take_options(const DiscoverOptions& options, DiscoverySettings& settings);

}  // namespace facetry

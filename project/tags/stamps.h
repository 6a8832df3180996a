#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "project/project.h"

namespace facetry {

/// Quick digests of all the state that tags depend on. The project must outlive this object.
class TaggingStamps {
 public:
  explicit TaggingStamps(const Project& project) : project_(&project) {}

  std::string of(const StoredCategory& category);
  std::string of(std::span<const StoredCategory> categories);

 private:
  const std::string& of_findings(const DiscoveryCategory* home);

  const Project* project_;
  /// The stamps of findings, which a pool's members share.
  std::map<const DiscoveryCategory*, std::string> by_home_{{nullptr, ""}};
};

/// A command that tags listings.
struct TaggingCommand {
  std::string_view name;
  bool (*covers)(const Settings&);  ///< Whether the command has been run for a category with these settings.

  /// Returns, in path order, the categories that the command covers, except those that version 0.1 stored as
  /// text only.
  [[nodiscard]] std::vector<StoredCategory> categories(const Project& project) const;
  /// Whether the command's output files are out of date.
  [[nodiscard]] bool is_stale(const Project& project) const;
};

inline constexpr TaggingCommand kTagCommand{"tag",
                                            [](const Settings& settings) { return settings.tags.is_on; }};
inline constexpr TaggingCommand kOffersCommand{
    "offers", [](const Settings& settings) { return settings.offers.is_on; }};
inline constexpr TaggingCommand kAudienceCommand{
    "audience", [](const Settings& settings) { return settings.audience.is_on; }};

}  // namespace facetry

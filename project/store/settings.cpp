#include "project/store/settings.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "base/option_range.h"
#include "facetry/input.h"

namespace facetry {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(TaggerOptions, min_confidence)

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(GroupingOptions, min_similarity)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(AudienceThresholds, customer_threshold, voter_threshold,
                                                agreement)

void to_json(nlohmann::json& json, const VectorChoice& vectors) {
  json = vectors.is_used ? vectors.path.string() : "none";
}

void from_json(const nlohmann::json& json, VectorChoice& vectors) {
  vectors = json == "none" ? VectorChoice{false} : VectorChoice{true, json.get<std::string>()};
}

// These names are part of the stored format.
NLOHMANN_JSON_SERIALIZE_ENUM(Method, {{Method::default_method, "default"}, {Method::published, "published"}})
NLOHMANN_JSON_SERIALIZE_ENUM(FeedValues, {{FeedValues::without_taxonomy, "without a taxonomy"},
                                          {FeedValues::always, "always"},
                                          {FeedValues::never, "never"}})
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(JobOptions, method, percentile, precision, seed)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(DiscoverySettings, is_on, options, link_model, vectors,
                                                pool_below)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(TagSettings, is_on, options, formats, has_index)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(OfferSettings, is_on, options)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(AudienceSettings, is_on, is_published, options, interactions)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Settings, has_taxonomy, feed_values, tagging_vectors,
                                                audience_rules, discovery, tags, offers, audience)

namespace {

// A file's name need not be valid UTF-8.
std::string one_line_json(const nlohmann::json& json) {
  return json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace

const Settings& SettingsTree::of(const CategoryPath& category) const {
  // A subtree sorts after its ancestors and the root is always present, so the backward search ends at the
  // nearest ancestor.
  auto entry = std::prev(by_subtree_.upper_bound(category));
  while (!entry->first.contains(category)) --entry;
  return entry->second;
}

void SettingsTree::edit(const CategoryPath& subtree, const EditSettings& edit) {
  for (auto entry = by_subtree_.try_emplace(subtree, of(subtree)).first;
       entry != by_subtree_.end() && subtree.contains(entry->first);) {
    edit(entry->second);
    const CategoryPath& path = entry->first;
    const bool is_inherited = !path.is_root() && settings_text(entry->second) ==
                                                     settings_text(of(path.lineage()[path.depth() - 1]));
    entry = is_inherited ? by_subtree_.erase(entry) : std::next(entry);
  }
}

bool SettingsTree::any(const CategoryPath& subtree, const std::function<bool(const Settings&)>& holds) const {
  return holds(of(subtree)) || std::ranges::any_of(by_subtree_, [&](const auto& entry) {
           return subtree.contains(entry.first) && holds(entry.second);
         });
}

void to_json(nlohmann::json& json, const SettingsTree& tree) {
  for (const auto& [subtree, settings] : tree.by_subtree_) json[subtree.key()] = settings;
}

void from_json(const nlohmann::json& json, SettingsTree& tree) {
  for (const auto& [key, settings] : json.items())
    settings.get_to(tree.by_subtree_[CategoryPath::of_key(key)]);
}

std::string settings_text(const Settings& settings) { return one_line_json(settings); }

std::string settings_text(const DiscoverySettings& settings) { return one_line_json(settings); }

std::string differences(const Settings& kept, const Settings& fresh, const std::set<std::string>& parts) {
  const auto flat = [&](const Settings& settings) {
    const nlohmann::json whole = settings;
    std::map<std::string, nlohmann::json> options;
    for (const std::string& part : parts) {
      nlohmann::json named =
          whole.at(part).is_object() ? whole.at(part) : nlohmann::json{{part, whole.at(part)}};
      named.update(named.value("options", nlohmann::json::object()));
      named.erase("options");
      options.merge(named.get<decltype(options)>());
    }
    return options;
  };
  std::vector<std::string> texts;
  for (const auto defaults = flat(fresh); const auto& [name, value] : flat(kept)) {
    if (value == defaults.at(name)) continue;
    texts.push_back(value.is_number_float() ? fmt::format("{} {:g}", name, value.get<double>())
                                            : fmt::format("{} {}", name, one_line_json(value)));
  }
  return fmt::to_string(fmt::join(texts, ", "));
}

void take_option(const std::optional<std::filesystem::path>& given, std::filesystem::path& setting) {
  if (!given) return;
  const bool is_a_name = !given->empty() && *given != "-";
  // A mistyped path must not become the setting of later runs.
  if (is_a_name && !exists(*given))
    throw InputError(fmt::format("Cannot read {}: there is no such file. Check the path.", given->string()));
  setting = is_a_name ? absolute(*given) : *given;
}

void take_option(const std::optional<VectorChoice>& given, VectorChoice& setting) {
  if (!given) return;
  setting.is_used = given->is_used;
  take_option(std::optional(given->path), setting.path);
}

void take_options(const DiscoverOptions& options, DiscoverySettings& settings) {
  check_range("percentile", options.percentile, 0, 100);
  check_range("precision", options.precision, 0, 1);
  settings.is_on = true;
  take_option(options.method, settings.options.method);
  take_option(options.percentile, settings.options.percentile);
  take_option(options.precision, settings.options.precision);
  take_option(options.seed, settings.options.seed);
  take_option(options.link_model, settings.link_model);
  take_option(options.vectors, settings.vectors);
  take_option(options.input.pool_below, settings.pool_below);
}

std::optional<std::filesystem::path> path_of(const VectorChoice& vectors) {
  if (!vectors.is_used) return std::nullopt;
  return vectors.path.empty() ? fetched_vectors() : vectors.path;
}

}  // namespace facetry

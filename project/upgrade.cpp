#include "project/upgrade.h"

#include <unistd.h>

#include <nlohmann/json.hpp>

#include "catalog/contact_details.h"
#include "catalog/digest.h"
#include "catalog/file.h"
#include "project/state.h"
#include "store/cache_format.h"
#include "store/packing.h"

namespace facetry {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kOldTaxonomy = "cache/taxonomy";
constexpr std::string_view kOldTagTaxonomy = "tagger/taxonomy.csv";
constexpr std::string_view kOldLabelled = "tagger/labelled.csv";

/// What follows the header of a file in the old cache. Throws std::exception for any other file.
std::string old_cache_body(const fs::path& file) {
  const std::string bytes = read_file(file);
  const std::size_t line_end = bytes.find('\n');
  if (nlohmann::json::parse(bytes.substr(0, line_end)).at("format") != 4)
    throw std::invalid_argument("format");
  return bytes.substr(line_end + 1);
}

/// Without a taxonomy among the last run's inputs, the known values came from the listings' own columns.
bool was_given_a_taxonomy(const fs::path& project) {
  if (!exists(project / "run.json")) return true;
  const nlohmann::json record = nlohmann::json::parse(read_file(project / "run.json"));
  return !record.at("inputs").back().at("columns").contains("title");
}

DiscoverySettings old_settings(const nlohmann::json& old) {
  const auto if_still_there = [&](const char* name) {
    const fs::path path = old.at(name).get<std::string>();
    return exists(path) ? path : fs::path();
  };
  return {.is_on = true,
          .options = {old.at("is_published") ? Method::published : Method::mended, old.at("percentile"),
                      old.at("precision"), old.at("seed")},
          .link_model = if_still_there("link_model"),
          .vectors = {old.at("has_vectors"), if_still_there("vectors")}};
}

/// Leaves the state without listings if the cache has a pool, as it does not tell the members apart.
void take_old_listings(const fs::path& project, const Taxonomy& taxonomy, State& state) {
  State next = state;
  for (fs::path file : digest_named_files(project / "cache", {".state"})) {
    const nlohmann::json old = decompressed(old_cache_body(file));
    const std::string name = old.at("name");
    if (old.at("types").size() != taxonomy.types_of(CategoryPath(name)).size()) return;
    Shelver shelver;
    for (const nlohmann::json& row : decompressed(old_cache_body(file.replace_extension(".listings"))))
      shelver.add(name, Listing{row.at(0), mask_contact_details(row.at(1)), mask_contact_details(row.at(2))});
    StoredCategory& stored = next.categories[CategoryPath(name)] =
        StateFolder(project).put(std::move(shelver).finish().at(0));
    stored.is_text_only = true;
    // Most categories have the same options, so the first one's become those of the whole project.
    next.settings.edit(next.categories.size() == 1 ? CategoryPath() : CategoryPath(name),
                       [&](Settings& settings) { settings.discovery = old_settings(old.at("settings")); });
  }
  state = std::move(next);
}

/// Returns whether the cache was one of that version.
bool take_old_cache(const fs::path& project, State& state) try {
  Taxonomy taxonomy;
  decode(old_cache_body(project / kOldTaxonomy), taxonomy);
  (was_given_a_taxonomy(project) ? state.taxonomy : state.feed_values) = StateFolder(project).put(taxonomy);
  take_old_listings(project, taxonomy, state);
  return true;
} catch (const std::system_error&) {
  throw;
} catch (const std::exception&) {
  return false;  // A cache may be missing or damaged, and `discover` then makes it again.
}

}  // namespace

bool needs_upgrade(const fs::path& project) {
  return !StateFolder(project).has_state() && access(project.c_str(), W_OK) == 0 &&
         std::ranges::any_of(std::array{kOldTaxonomy, kOldTagTaxonomy, kOldLabelled},
                             [&](std::string_view name) { return exists(project / name); });
}

void upgrade_folder(const fs::path& project) {
  const StateFolder folder(project);
  State state;
  const bool had_cache = take_old_cache(project, state);
  if (state.taxonomy.empty() && exists(project / kOldTagTaxonomy))
    state.taxonomy = folder.put(read_taxonomy(project / kOldTagTaxonomy));
  if (exists(project / kOldLabelled))
    state.labelled = folder.put(read_labelled_titles(project / kOldLabelled).titles);
  state.settings.edit({}, [&](Settings& settings) { settings.has_taxonomy = !state.taxonomy.empty(); });
  folder.save(state);
  if (!had_cache) return;
  remove(project / kOldTaxonomy);
  // They hold contact details.
  for (const fs::path& file : digest_named_files(project / "cache", {".listings"})) remove(file);
}

}  // namespace facetry

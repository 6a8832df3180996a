#include "project/store/upgrade.h"

#include <unistd.h>

#include <nlohmann/json.hpp>

#include "base/digest.h"
#include "base/file.h"
#include "base/packing.h"
#include "io/feed/contact_details.h"
#include "io/feed/taxonomy_reader.h"
#include "project/store/cache_format.h"
#include "project/store/outputs.h"
#include "project/store/state.h"

namespace facetry {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kOldTaxonomy = "cache/taxonomy";
constexpr std::string_view kOldTagTaxonomy = "tagger/taxonomy.csv";
constexpr std::string_view kOldTagLock = "tagger/.lock";
constexpr std::string_view kOldLabelled = "tagger/labelled.csv";

/// Returns the bytes after the header of a file in version 0.1's cache. Throws std::exception for any other
/// file.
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
          .options = {old.at("is_published") ? Method::published : Method::default_method,
                      old.at("percentile"), old.at("precision"), old.at("seed")},
          .link_model = if_still_there("link_model"),
          .vectors = {old.at("has_vectors"), if_still_there("vectors")}};
}

void take_old_listings(const fs::path& project, State& state) {
  State next = state;
  for (fs::path file : digest_named_files(project / "cache", {".state"})) {
    const nlohmann::json old = decompressed(old_cache_body(file));
    const std::string name = old.at("name");
    CategorySpooler spooler;
    for (const nlohmann::json& row : decompressed(old_cache_body(file.replace_extension(".listings"))))
      spooler.add(name, Listing{row.at(0), mask_contact_details(row.at(1)), mask_contact_details(row.at(2))});
    StoredCategory& stored = next.categories[CategoryPath(name)] =
        StateFolder(project).put(std::move(spooler).finish().at(0));
    stored.is_text_only = true;
    // Most categories have the same options, so the first one's become those of the whole project.
    next.settings.edit(next.categories.size() == 1 ? CategoryPath() : CategoryPath(name),
                       [&](Settings& settings) { settings.discovery = old_settings(old.at("settings")); });
  }
  state = std::move(next);
}

/// Moves version 0.1's cache into the state, and returns whether there was a readable one.
bool take_old_cache(const fs::path& project, State& state) try {
  Taxonomy taxonomy;
  decode(old_cache_body(project / kOldTaxonomy), taxonomy);
  (was_given_a_taxonomy(project) ? state.taxonomy : state.feed_values) = StateFolder(project).put(taxonomy);
  take_old_listings(project, state);
  return true;
} catch (const std::system_error&) {
  throw;
} catch (const std::exception&) {
  return false;  // A cache may be missing or damaged, and `discover` then makes it again.
}

/// The files of `tag`, `offers` and `audience` become stale outputs, which those commands then replace.
void take_old_outputs(const fs::path& project, Settings& settings) {
  using Names = std::vector<std::string>;
  settings.tags.is_on =
      adopt_outputs(project, "tag",
                    Names{"mentions.csv", "mentions.jsonl", "mentions.conll", "attributes.csv", "search.db"});
  settings.offers.is_on = adopt_outputs(project, "offers", Names{"offer_groups.csv"});
  settings.audience.is_on =
      adopt_outputs(project, "audience", Names{"product_audience.csv", "customer_interest.csv"});
}

}  // namespace

void note_old_members(const State& state, std::span<const std::string> categories, AnswerStore& answers) {
  std::vector<PoolMember> members;
  for (const std::string& name : categories) {
    const auto parent = state.categories.find(CategoryPath(parent_of(name)));
    if (parent != state.categories.end() && parent->second.is_text_only &&
        !state.categories.contains(CategoryPath(name)))
      members.push_back({parent->second.name, name, answers.latest_time()});
  }
  answers.note_members(members);
}

bool needs_upgrade(const fs::path& project) {
  return !StateFolder(project).has_state() && access(project.c_str(), W_OK) == 0 &&
         std::ranges::any_of(std::array{kOldTaxonomy, kOldTagLock},
                             [&](std::string_view name) { return exists(project / name); });
}

void upgrade_folder(const fs::path& project, AnswerStore& answers) {
  const StateFolder folder(project);
  State state;
  const bool had_cache = take_old_cache(project, state);
  if (state.taxonomy.empty() && exists(project / kOldTagTaxonomy))
    state.taxonomy = folder.put(read_taxonomy(project / kOldTagTaxonomy));
  if (exists(project / kOldLabelled))
    state.labelled = folder.put(read_labelled_titles(project / kOldLabelled).titles);
  Settings old;
  take_old_outputs(project, old);
  state.settings.edit({}, [&](Settings& settings) {
    settings.has_taxonomy = !state.taxonomy.empty();
    std::tie(settings.tags, settings.offers, settings.audience) =
        std::tie(old.tags, old.offers, old.audience);
  });
  std::vector<std::string> branches;
  for (const std::string& file : {state.taxonomy, state.feed_values}) {
    for (const auto& [path, branch] : folder.taxonomy(file).branches) branches.push_back(branch.name);
  }
  note_old_members(state, branches, answers);
  folder.save(state);
  if (!had_cache) return;
  remove(project / kOldTaxonomy);
  // The old cached listings are removed, because they hold unmasked contact details.
  for (const fs::path& file : digest_named_files(project / "cache", {".listings"})) remove(file);
}

}  // namespace facetry

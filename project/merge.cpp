#include "project/merge.h"

#include <fmt/format.h>

#include "catalog/file.h"
#include "catalog/input_error.h"
#include "project/outputs.h"
#include "project/reports.h"
#include "project/run_record.h"
#include "project/tag.h"

namespace facetry {
namespace {

bool has_tags(const State& state) {
  return state.settings.any({}, [](const Settings& settings) { return settings.tags.is_on; });
}

std::vector<State> read_parts(std::span<const std::filesystem::path> parts) {
  std::vector<State> states;
  std::set<CategoryPath> seen;
  for (const std::filesystem::path& part : parts) {
    if (!exists(part / kRunRecord))
      throw InputError(
          fmt::format("{} has no run.json. Run `facetry discover --out` on it first.", part.string()));
    const State& state = states.emplace_back(Project(part).state());
    if (has_tags(state) != has_tags(states.front()))
      throw InputError("Only some parts are tagged. Run `facetry tag` on all of them, or on none.");
    for (const auto& [path, category] : state.categories) {
      if (!seen.insert(path).second)
        throw InputError(
            fmt::format("Two parts have the category \"{}\". Split the listings as `facetry shard` says.",
                        category.name));
    }
  }
  return states;
}

/// The project keeps its own settings for the commands that the part has not run.
void take_settings(const Settings& part, Settings& settings) {
  settings.has_taxonomy |= part.has_taxonomy;
  settings.feed_values = part.feed_values;
  settings.discovery = part.discovery;
  if (!part.tags.is_on) return;
  settings.tags = part.tags;
  settings.tagging_vectors = part.tagging_vectors;
}

State merged_state(const Project& project, std::span<const std::filesystem::path> parts,
                   std::span<const State> states, const std::optional<Taxonomy>& given) {
  const StateFolder& folder = project.state_folder();
  State merged = project.state();
  merged.categories.clear();
  merged.settings.edit({}, [&](Settings& settings) {
    take_settings(states.front().settings.root(), settings);
    settings.has_taxonomy |= given.has_value();
  });
  Taxonomy taxonomy;
  Taxonomy feed_values;
  std::set<std::string> taxonomies_read;
  for (std::size_t i = 0; const State& state : states) {
    const StateFolder part(parts[i++]);
    for (const auto& [path, category] : state.categories) {
      folder.copy_from(part, category.file);
      merged.categories.emplace(path, category);
      const Settings& own = state.settings.of(path);
      merged.settings.edit(path, [&](Settings& settings) { take_settings(own, settings); });
    }
    if (!given && taxonomies_read.insert(state.taxonomy).second)
      taxonomy.branches.merge(part.taxonomy(state.taxonomy).branches);
    feed_values.branches.merge(part.taxonomy(state.feed_values).branches);
    folder.copy_from(part, state.labelled);
    if (!state.labelled.empty()) merged.labelled = state.labelled;
  }
  if (given || !taxonomy.branches.empty()) merged.taxonomy = folder.put(given ? *given : taxonomy);
  std::erase_if(feed_values.branches,
                [&](const auto& branch) { return !merged.settings.of(branch.first).wants_feed_values(); });
  merged.feed_values = folder.put(feed_values);
  return merged;
}

void copy_findings_and_models(const Project& project, const std::filesystem::path& folder) {
  const Project part(folder);
  for (const auto& [path, category] : part.searched()) {
    if (part.cache().has(category.name)) project.cache().copy_from(part.cache(), category.name);
  }
  const std::filesystem::path models = tagging::ModelFolder(project.folder()).path();
  for (const std::filesystem::path& file : tagging::ModelFolder(folder).files()) {
    create_directories(models);
    replace_file(models / file.filename(), read_file(file));
  }
}

}  // namespace

MergeResult merge(const MergeOptions& options, const RunOptions& run) {
  const std::vector<State> states = read_parts(options.parts);
  std::optional<Taxonomy> taxonomy;
  if (options.taxonomy) taxonomy = read_taxonomy(*options.taxonomy, options.encoding);
  const std::array inputs{options.taxonomy.value_or("")};
  const bool is_tagged = has_tags(states.front());
  check_outputs(options.project, "discover", report_names(), inputs);
  if (is_tagged)
    check_outputs(options.project, "tag", tag_file_names(states.front().settings.root()), inputs);

  MergeResult result;
  {
    Project project(options.project);
    const auto held = project.lock(run);
    project.set_state(merged_state(project, options.parts, states, taxonomy));
    for (const std::filesystem::path& part : options.parts) copy_findings_and_models(project, part);
    ResourcePool resources;
    const auto record = [&](std::span<const CategoryResult> /*results*/) {
      return merged_run_record(options.parts);
    };
    result = {project.searched().size(),
              update_reports(project, resources, NewSearch{{}, false, record}, run)};
  }
  if (is_tagged) {
    Taggers taggers(options.project, run);
    update_tags(taggers, options.parts);
  }
  return result;
}

}  // namespace facetry

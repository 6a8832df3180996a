
#include <fmt/format.h>

#include "base/file.h"
#include "facetry/discovery.h"
#include "facetry/input.h"
#include "io/feed/taxonomy_reader.h"
#include "project/reports/reports.h"
#include "project/reports/run_record.h"
#include "project/store/outputs.h"
#include "project/tags/tag_update.h"

namespace facetry {
namespace {

bool has_tags(const State& state) {
  return state.settings.any({}, [](const Settings& settings) { return settings.tags.is_on; });
}

std::vector<State> read_parts(std::span<const std::filesystem::path> parts) {
  if (parts.empty()) throw InputError("Give the `parts` to merge.");
  std::vector<State> states;
  std::set<CategoryPath> seen;
  for (const std::filesystem::path& part : parts) {
    if (!exists(part / kRunRecord))
      throw InputError(fmt::format("{} has no run.json. Run `discover` on it first.", part.string()));
    const State& state = states.emplace_back(Project(part).state());
    if (has_tags(state) != has_tags(states.front()))
      throw InputError("Only some parts are tagged. Run `tag` on all of them, or on none.");
    for (const auto& [path, category] : state.categories) {
      if (!seen.insert(path).second)
        throw InputError(fmt::format(
            "Two parts have the category \"{}\". Split the listings as `shard` says.", category.name));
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

/// The labelled titles of all the parts. Where two have the same title, the first part's labels count.
std::vector<LabelledTitle> labelled_titles_of(std::span<const std::filesystem::path> parts,
                                              std::span<const State> states) {
  std::vector<LabelledTitle> titles;
  std::set<std::string> files_read;
  for (std::size_t i = 0; i < parts.size(); ++i) {
    if (files_read.insert(states[i].labelled).second)
      std::ranges::move(StateFolder(parts[i]).labelled(states[i].labelled), std::back_inserter(titles));
  }
  const auto key_of = [](const LabelledTitle& title) { return std::tie(title.category, title.title); };
  std::ranges::stable_sort(titles, {}, key_of);
  titles.erase(std::ranges::unique(titles, {}, key_of).begin(), titles.end());
  return titles;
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
  }
  if (const std::vector<LabelledTitle> titles = labelled_titles_of(parts, states); !titles.empty())
    merged.labelled = folder.put(titles);
  if (given || !taxonomy.branches.empty()) merged.taxonomy = folder.put(given ? *given : taxonomy);
  std::erase_if(feed_values.branches,
                [&](const auto& branch) { return !merged.settings.of(branch.first).wants_feed_values(); });
  merged.feed_values = folder.put(feed_values);
  return merged;
}

void copy_findings_and_models(const Project& project, const std::filesystem::path& folder) {
  const Project part(folder);
  for (const auto& [path, category] : part.discovery_categories()) {
    if (part.cache().has(category.name)) project.cache().copy_from(part.cache(), category.name);
  }
  const std::filesystem::path models = ModelFolder(project.folder()).path();
  for (const std::filesystem::path& file : ModelFolder(folder).files()) {
    create_directories(models);
    replace_file(models / file.filename(), read_file(file));
  }
}

/// Adds the parts' answers that the project lacks. Where both have an answer, the project's copy wins.
void take_new_answers(Project& project, std::span<const std::filesystem::path> parts) {
  const auto key_of = [](const Answer& answer) {
    return std::tuple(answer.question.id, answer.by, answer.at);
  };
  std::set<std::tuple<std::string, std::string, std::string>> known;
  for (const Answer& answer : project.answers().history()) known.insert(key_of(answer));
  for (const std::filesystem::path& part : parts) {
    const AnswerStore store(part);
    std::vector<Answer> answers = store.history();
    std::erase_if(answers, [&](const Answer& answer) { return known.contains(key_of(answer)); });
    if (!answers.empty()) project.answers().restore({std::move(answers), store.pool_members()});
  }
}

}  // namespace

MergeResult merge(const MergeOptions& options, const RunOptions& run) {
  const std::vector<State> states = read_parts(options.parts);
  std::optional<Taxonomy> taxonomy;
  if (options.taxonomy) taxonomy = read_taxonomy(*options.taxonomy, options.encoding);
  const std::array inputs{options.taxonomy.value_or("").path};
  const bool is_tagged = has_tags(states.front());
  check_outputs(options.project, "discover", report_names(), inputs);
  if (is_tagged)
    check_outputs(options.project, "tag", tag_file_names(states.front().settings.root()), inputs);

  MergeResult result;
  {
    Project project(options.project);
    const auto held = project.lock(run);
    take_new_answers(project, options.parts);
    project.set_state(merged_state(project, options.parts, states, taxonomy));
    for (const std::filesystem::path& part : options.parts) copy_findings_and_models(project, part);
    ResourcePool resources;
    const auto record = [&](std::span<const CategoryResult> /*results*/) {
      return merged_run_record(options.parts);
    };
    result = {project.discovery_categories().size(),
              update_reports(project, resources, NewDiscovery{{}, false, record}, run)};
  }
  if (is_tagged) {
    Taggers taggers(options.project, run);
    update_tags(taggers, options.parts);
  }
  return result;
}

}  // namespace facetry

#include "project/inputs.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/parallel.h"
#include "base/text.h"
#include "facetry/input.h"
#include "project/store/upgrade.h"

namespace facetry {
namespace {

/// Warns of labelled values that do not occur in their title, as the tagger cannot learn from them.
void note_strays(LabelledTitles& labelled) {
  std::vector<std::string> strays;
  for (const LabelledTitle& title : labelled.titles) {
    const std::string text = column_key(title.title);
    for (const auto& [type, value] : title.mentions) {
      if (text.find(column_key(value)) == std::string::npos) strays.push_back(value);
    }
  }
  if (!strays.empty())
    labelled.source.notes.push_back(fmt::format("{} written otherwise in the title, or not at all: {:.200}",
                                                counted(strays.size(), "value is", "values are"),
                                                quoted_list(strays)));
}

/// Replaces a subtree's entries in a map by category.
template <typename Map>
void replace_subtree(Map& kept, const Map& given, const CategoryPath& subtree) {
  std::erase_if(kept, [&](const auto& entry) { return subtree.contains(entry.first); });
  std::ranges::copy_if(given, std::inserter(kept, kept.end()),
                       [&](const auto& entry) { return subtree.contains(entry.first); });
}

/// Copies into the subtree the new entries that it inherits in `given`, so that they apply there without
/// changing other categories.
void add_inherited(Taxonomy& kept, const Taxonomy& given, const std::string& subtree) {
  const CategoryPath path(subtree);
  const std::string name = kept.branches.contains(path) ? kept.branches.at(path).name : subtree;
  for (const auto& [above, branch] : given.branches) {
    if (above == path || !above.contains(path)) continue;
    const auto old = kept.branches.find(above);
    for (const Taxonomy::Entry& entry : branch.entries) {
      if (old == kept.branches.end() || std::ranges::count(old->second.entries, entry) == 0)
        kept.add(name, "", entry);
    }
  }
}

bool has_listings_in(const State& state, const CategoryPath& subtree) {
  const auto first = state.categories.lower_bound(subtree);
  return first != state.categories.end() && subtree.contains(first->first);
}

}  // namespace

PendingChange::PendingChange(const std::filesystem::path& folder, StateChange change, const RunOptions& run)
    : change_(std::move(change)), subtree_(change_.input.category) {
  if (change_.input.listings.empty() && !Project::is_one(folder))
    throw InputError(fmt::format("{} has no listings yet. Give `listings`.", folder.string()));
  SettingsTree settings = Project::is_one(folder) ? Project(folder).state().settings : SettingsTree();
  edit(settings);
  settings_ = settings.of(subtree_);

  Input input = change_.input;
  input.feed_taxonomy = settings.any(subtree_, &Settings::wants_feed_values);
  files_ = read_input_files(input);
  if (change_.labelled) {
    LabelledTitles labelled = read_labelled_titles(*change_.labelled, input.encoding);
    note_strays(labelled);
    files_.sources.push_back(std::move(labelled.source));
    labelled_ = std::move(labelled.titles);
  }
  std::ranges::for_each(files_.sources, run.on_source);
  for (const std::string& note : files_.notes) run.on_message(Severity::note, note);

  SettingsTree fresh;
  edit(fresh);
  if (const std::string kept = differences(settings_, fresh.of(subtree_), change_.parts); !kept.empty())
    run.on_message(Severity::note, fmt::format("As before: {}.", kept));
}

std::vector<std::filesystem::path> PendingChange::paths() const {
  std::vector paths{settings_.audience_rules, settings_.audience.interactions,
                    settings_.discovery.link_model};
  for (const Source& source : files_.sources) paths.push_back(source.path);
  return paths;
}

void PendingChange::edit(SettingsTree& settings) const {
  const Input& input = change_.input;
  settings.edit({}, change_.edit_project);
  settings.edit(subtree_, [&](Settings& edited) {
    edited.has_taxonomy |= input.taxonomy.has_value();
    if (input.feed_taxonomy || !input.attribute_column.empty())
      edited.feed_values = input.feed_taxonomy.value_or(true) ? FeedValues::always : FeedValues::never;
    change_.edit_subtree(edited);
  });
}

void PendingChange::take_listings(Project& project, State& state, const RunOptions& run) const {
  std::vector<StoredCategory> stored(files_.spooled_categories.size());
  with_threads(run.threads, [&] {
    for_each_index(stored.size(), [&](std::size_t i) {
      stored[i] = project.state_folder().put(files_.spooled_categories[i]);
    });
  });
  std::map<CategoryPath, StoredCategory> given;
  for (const StoredCategory& category : stored) given.emplace(category.name, category);
  const std::size_t gone = std::ranges::count_if(state.categories, [&](const auto& entry) {
    return subtree_.contains(entry.first) && !given.contains(entry.first);
  });
  if (gone > 0) {
    run.on_message(Severity::note,
                   fmt::format("{} not among these listings, and left the project. Answers are kept.",
                               counted(gone, "category is", "categories are")));
  }
  std::vector<std::string> names;
  names.reserve(given.size());
  for (const auto& [path, category] : given) names.push_back(category.name);
  note_old_members(state, names, project.answers());
  replace_subtree(state.categories, given, subtree_);
}

void PendingChange::take_taxonomy(const Project& project, State& state, const RunOptions& run) const {
  const Taxonomy& given = *files_.taxonomy;
  const bool has_others =
      !state.taxonomy.empty() || std::ranges::any_of(state.categories, [&](const auto& entry) {
        return !subtree_.contains(entry.first);
      });
  if (subtree_.is_root() || !has_others) {
    state.taxonomy = project.state_folder().put(given);
    state.settings.edit({}, [](Settings& settings) { settings.has_taxonomy = true; });
    return;
  }
  Taxonomy kept = project.state_folder().taxonomy(state.taxonomy);
  replace_subtree(kept.branches, given.branches, subtree_);
  add_inherited(kept, given, change_.input.category);
  state.taxonomy = project.state_folder().put(kept);
  const auto is_taken = [&](const auto& branch) {
    return kept.branches.contains(branch.first) &&
           kept.branches.at(branch.first).entries == branch.second.entries;
  };
  if (!std::ranges::all_of(given.branches, is_taken)) {
    run.on_message(Severity::note, fmt::format("Outside {}, the project keeps the taxonomy that it had.",
                                               change_.input.category));
  }
}

void PendingChange::take_feed_values(const Project& project, State& state) const {
  const bool is_all_new = subtree_.is_root() && !files_.spooled_categories.empty();
  Taxonomy values = project.state_folder().taxonomy(is_all_new ? "" : state.feed_values);
  if (!files_.spooled_categories.empty())
    replace_subtree(values.branches, files_.feed_values.branches, subtree_);
  std::erase_if(values.branches,
                [&](const auto& branch) { return !state.settings.of(branch.first).wants_feed_values(); });
  state.feed_values = project.state_folder().put(values);
}

void PendingChange::take_labelled(const Project& project, State& state) const {
  std::vector<LabelledTitle> titles =
      project.state_folder().labelled(subtree_.is_root() ? "" : state.labelled);
  const bool takes_all = titles.empty();
  std::erase_if(titles,
                [&](const LabelledTitle& title) { return subtree_.contains(CategoryPath(title.category)); });
  std::set<std::pair<CategoryPath, std::string>> kept;
  for (const LabelledTitle& title : titles) kept.emplace(title.category, title.title);
  for (const LabelledTitle& title : labelled_) {
    const CategoryPath path(title.category);
    if (takes_all || subtree_.contains(path)) {
      titles.push_back(title);
    } else if (path.contains(subtree_) && !kept.contains({path, title.title})) {
      titles.push_back({change_.input.category, title.title, title.mentions});
    }
  }
  state.labelled = project.state_folder().put(titles);
}

void PendingChange::apply(Project& project, const RunOptions& run) const {
  State state = project.state();
  if (!files_.spooled_categories.empty()) take_listings(project, state, run);
  if (!has_listings_in(state, subtree_)) {
    throw InputError(fmt::format("{} has no listings{}. Give `listings`.", project.folder().string(),
                                 subtree_.is_root() ? "" : " in or below \"" + change_.input.category + '"'));
  }
  edit(state.settings);
  if (files_.taxonomy) take_taxonomy(project, state, run);
  take_feed_values(project, state);
  if (change_.labelled) take_labelled(project, state);
  project.set_state(std::move(state));
  if (files_.taxonomy || project.state().taxonomy.empty()) return;
  run.on_message(Severity::note, "Using the taxonomy that the project was given before.");
  if (const auto warning = mismatch_warning(project.taxonomy(), files_.spooled_categories))
    run.on_message(Severity::warning, *warning + '.');
}

void report_pools(std::span<const Pool> pools, const RunOptions& run) {
  std::size_t pooled = 0;
  for (const Pool& pool : pools) pooled += pool.members.size();
  if (pooled == 0) return;
  run.on_message(
      Severity::note,
      fmt::format("{} pooled under {}. `check_input` lists them, and `pool_below=0` keeps them apart.",
                  counted(pooled, "small category is", "small categories are"),
                  pools.size() == 1 ? display_name(pools[0].name) : "their parents"));
}

}  // namespace facetry

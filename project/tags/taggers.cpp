#include "project/tags/taggers.h"

#include <fmt/format.h>

#include <atomic>
#include <mutex>

#include "base/digest.h"
#include "base/file.h"
#include "base/parallel.h"
#include "base/text.h"
#include "facetry/input.h"
#include "project/answers/adoption.h"
#include "project/reports/reports.h"
#include "project/store/outputs.h"
#include "tagging/training/learning.h"

namespace facetry {

Taggers::Taggers(const std::filesystem::path& project, const TaggingOptions& options, TaggingRequest request,
                 RunOptions run)
    : run_(std::move(run)), asked_(options.input.category), must_retrain_(options.retrain) {
  StateChange& change = request.change;
  change.input = options.input;
  change.labelled = options.labelled;
  change.parts.insert({"tagging_vectors", "feed_values"});
  change.edit_project = [vectors = options.vectors, edit = change.edit_project](Settings& settings) {
    take_option(vectors, settings.tagging_vectors);
    edit(settings);
  };
  const PendingChange pending(project, std::move(change), run_);
  const Settings& settings = pending.settings();
  resources_ = load_tagging_resources(path_of(settings.tagging_vectors));
  if (request.needs_audience_rules) {
    const std::filesystem::path& rules = settings.audience_rules;
    audience_rules_.emplace(rules.empty() ? shipped_file("audience_rules.csv") : rules, lexicon(),
                            options.input.encoding);
  }
  check_outputs(project, request.command, request.outputs(settings), pending.paths());
  const std::vector<std::string> categories = asked_categories(project, pending);
  if (options.model) {
    refresh_models(*options.model, run_);
    saved_models_.emplace(*options.model);
    if (!categories.empty()) check_saved_models(categories);
  }

  prepare_output_folder(project);
  lock_ = project_.emplace(project).lock(run_);
  pending.apply(*project_, run_);
  catch_up();
  if (!saved_models_) remove_unused_models();
}

std::vector<std::string> Taggers::asked_categories(const std::filesystem::path& project,
                                                   const PendingChange& change) const {
  std::vector<std::string> names;
  for (const SpooledCategory& given : change.categories()) names.push_back(given.name);
  if (!names.empty()) return names;
  for (const auto& [path, category] : StateFolder(project).load().categories) {
    if (!asked_->contains(path)) continue;
    names.push_back(category.name);
    if (category.is_text_only)
      throw InputError(
          "An earlier version kept the listings without their prices and brands. Give `listings`.");
  }
  return names;
}

/// Updates another project's models, so that they reflect the answers given there since they were learnt.
void Taggers::refresh_models(const std::filesystem::path& project, const RunOptions& run) {
  if (!StateFolder(project).has_state() || !kTagCommand.is_stale(Project(project))) return;
  Taggers taggers(project, run);
  std::vector<StoredCategory> categories = kTagCommand.categories(taggers.project());
  std::erase_if(categories,
                [&](const StoredCategory& one) { return !exists(*taggers.model_file(one.name)); });
  taggers.prepare(categories);
}

Taggers::Taggers(const std::filesystem::path& project, RunOptions run) : run_(std::move(run)) {
  lock_ = project_.emplace(project).lock(run_);
  resources_ = load_tagging_resources(path_of(project_->state().settings.root().tagging_vectors));
  catch_up();
}

/// Updates the reports and answers first, because the models learn from the answers and from discovery's
/// proposals.
void Taggers::catch_up() {
  update_stale_reports(*project_, run_);
  follow_taxonomy(*project_);
}

bool Taggers::was_asked_for(const std::string& category) const {
  return asked_ && asked_->contains(CategoryPath(category));
}

void Taggers::check_saved_models(std::span<const std::string> categories) const {
  std::vector<std::string> lacking;
  for (const std::string& category : categories) {
    const auto file = saved_models_->find(category);
    if (!file) lacking.emplace_back(display_name(category));
    if (file && read_model_header(*file).vectors != resources_.vectors)
      throw InputError(
          fmt::format("The models in {} were learnt with other pretrained vectors. Give the same `vectors` "
                      "or `vectors=false`, or run facetry-fetch-model.",
                      saved_models_->path().string()));
  }
  if (lacking.size() == categories.size())
    throw InputError(
        fmt::format("{} has no model for any of these categories, such as \"{}\". Give `model` the folder "
                    "that `tag` wrote for them.",
                    saved_models_->path().string(), lacking.front()));
  if (!lacking.empty()) {
    run_.on_message(
        Severity::warning,
        fmt::format("without a model, only the built-in types are found in {:.300}.", quoted_list(lacking)));
  }
}

/// Removes the models of categories that have no listings, so that the folder matches a fresh one.
void Taggers::remove_unused_models() const {
  const ModelFolder models(project_->folder());
  std::set<std::filesystem::path> used;
  for (const auto& [path, category] : project_->state().categories) used.insert(models.file_of(path));
  for (const std::filesystem::path& file : models.files()) {
    if (!used.contains(file) && (asked_->is_root() || was_asked_for(read_model_header(file).category)))
      remove(file);
  }
}

std::vector<SpooledCategory> Taggers::prepare(std::span<const StoredCategory> categories) {
  std::vector<SpooledCategory> listings;
  for (const StoredCategory& category : categories)
    listings.push_back(project_->state_folder().listings(category));
  std::vector<const SpooledCategory*> to_learn;
  for (const SpooledCategory& spooled : listings) {
    if (!saved_models_ || !was_asked_for(spooled.name)) to_learn.push_back(&spooled);
  }
  if (!to_learn.empty()) learn(to_learn);
  return listings;
}

void Taggers::learn(std::span<const SpooledCategory* const> categories) {
  Project& project = *project_;
  const ModelFolder models(project.folder());
  prepare_output_folder(models.path());
  const std::vector<LabelledTitle> labelled = project.state_folder().labelled(project.state().labelled);
  const Taxonomy& taxonomy = project.taxonomy();

  std::map<const DiscoveryCategory*, std::vector<ProposedValue>>
      of_pools;  // A pool's members all read the same findings.
  for (const auto& [path, searched] : project.discovery_categories()) {
    if (!searched.members.empty()) of_pools[&searched] = project.cache().state(searched.name).findings.values;
  }
  const auto proposals_for = [&](const CategoryPath& path) {
    const DiscoveryCategory* home = project.home_of(path);
    if (home == nullptr) return std::vector<ProposedValue>();
    return of_pools.contains(home) ? of_pools.at(home) : project.cache().state(home->name).findings.values;
  };

  std::mutex deciding;
  std::atomic<std::size_t> learnt = 0;
  std::atomic<std::size_t> without_types = 0;
  const auto learn_one = [&](const SpooledCategory& spooled) {
    const CategoryPath path(spooled.name);
    std::unique_lock lock(deciding);
    Decided decided = project.decide(spooled.name, taxonomy.types_of(path));
    lock.unlock();
    const Supervision supervision =
        supervision_for({spooled.name, {}, std::move(decided.types), std::move(decided.decisions)},
                        proposals_for(path), labelled);
    without_types += supervision.types.empty() ? 1 : 0;
    learnt +=
        models.update(spooled, supervision, resources_, must_retrain_ && was_asked_for(spooled.name)) ? 1 : 0;
  };
  with_threads(run_.threads,
               [&] { for_each_index(categories.size(), [&](std::size_t i) { learn_one(*categories[i]); }); });

  run_.on_message(Severity::note, fmt::format("Learnt {}, and reused {}.", counted(learnt, "model", "models"),
                                              categories.size() - learnt));
  if (without_types > 0 && (!labelled.empty() || !taxonomy.branches.empty())) {
    run_.on_message(Severity::warning,
                    counted(without_types, "category has", "categories have") +
                        " no known values or labelled titles, and only the built-in types.");
  }
}

std::optional<std::filesystem::path> Taggers::model_file(const std::string& category) const {
  if (saved_models_ && was_asked_for(category)) return saved_models_->find(category);
  return ModelFolder(project_->folder()).file_of(CategoryPath(category));
}

TaggingJob Taggers::job(std::span<const SpooledCategory> categories) const {
  const auto model_of = [this](const SpooledCategory& spooled) {
    const auto file = model_file(spooled.name);
    return file ? read_model(*file)
                : learn_category({}, sample_of(spooled), resources_.title_parser, resources_.lexicon);
  };
  return {categories, &resources_, model_of,
          [](const SpooledCategory& /*spooled*/) { return TaggerOptions(); }, run_.threads};
}

}  // namespace facetry

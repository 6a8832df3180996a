#include "project/taggers.h"

#include <fmt/format.h>

#include <atomic>
#include <mutex>

#include "catalog/digest.h"
#include "catalog/file.h"
#include "catalog/input_error.h"
#include "catalog/parallel.h"
#include "catalog/text.h"
#include "project/adoption.h"
#include "project/outputs.h"
#include "project/reports.h"
#include "tagging/learning.h"

namespace facetry {

std::string tagging_stamp(const Project& project, const StoredCategory& category) {
  const State& state = project.state();
  const CategoryPath path(category.name);
  const SearchedCategory* home = project.home_of(path);
  const VectorChoice& vectors = state.settings.root().tagging_vectors;
  return sha256_of_parts({category.name, category.file, state.taxonomy, state.feed_values, state.labelled,
                          project.answers_stamp(category.name),
                          home != nullptr ? search_stamp(project, *home) : "",
                          vectors.is_used ? vectors.path.string() : "none"});
}

std::vector<StoredCategory> categories_where(const Project& project, IsWanted is_wanted) {
  std::vector<StoredCategory> categories;
  for (const auto& [path, category] : project.state().categories) {
    if (is_wanted(project.state().settings.of(path))) categories.push_back(category);
  }
  return categories;
}

std::string tagging_stamp(const Project& project, std::span<const StoredCategory> categories) {
  std::vector<std::string> stamps;
  for (const StoredCategory& category : categories) stamps.push_back(tagging_stamp(project, category));
  return sha256_of_parts(stamps);
}

Taggers::Taggers(const TaggingOptions& options, StateChange change, std::string_view command,
                 const std::function<std::vector<std::string>(const Settings&)>& outputs, RunOptions run)
    : run_(std::move(run)), asked_(options.input.subtree), must_retrain_(options.must_retrain) {
  if (options.saved_models) saved_models_.emplace(*options.saved_models);
  change.input = options.input;
  change.labelled = options.labelled;
  change.parts.insert({"tagging_vectors", "feed_values"});
  change.edit_project = [vectors = options.vectors, edit = change.edit_project](Settings& settings) {
    take_option(vectors, settings.tagging_vectors);
    edit(settings);
  };
  const PendingChange pending(options.project, std::move(change), run_);
  resources_ = tagging::load_tagging_resources(path_of(pending.settings().tagging_vectors));
  check_outputs(options.project, command, outputs(pending.settings()), pending.paths());

  std::vector<std::string> names;
  for (const Shelf& shelf : pending.shelves()) names.push_back(shelf.name);
  if (names.empty()) {
    for (const auto& [path, category] : StateFolder(options.project).load().categories) {
      if (!asked_->contains(path)) continue;
      names.push_back(category.name);
      if (category.is_text_only)
        throw InputError(
            "An earlier version kept the listings without their prices and brands. Give --listings.");
    }
  }
  if (saved_models_ && !names.empty()) check_saved_models(names);

  prepare_output_folder(options.project);
  lock_ = project_.emplace(options.project).lock(run_);
  pending.apply(*project_, run_);
  catch_up();
  if (!saved_models_) remove_unused_models();
}

Taggers::Taggers(const std::filesystem::path& project, RunOptions run) : run_(std::move(run)) {
  lock_ = project_.emplace(project).lock(run_);
  resources_ = tagging::load_tagging_resources(path_of(project_->state().settings.root().tagging_vectors));
  catch_up();
}

/// The models learn from the answers and from discovery's proposals.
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
    if (file && tagging::read_model_header(*file).vectors != resources_.vectors)
      throw InputError(
          fmt::format("The models in {} were learnt with other pretrained vectors. Give the same --vectors "
                      "or --no-vectors, or run facetry-fetch-model.",
                      saved_models_->path().string()));
  }
  if (lacking.size() == categories.size())
    throw InputError(
        fmt::format("{} has no model for any of these categories, such as \"{}\". Give --model the folder "
                    "that `facetry tag --out` wrote for them.",
                    saved_models_->path().string(), lacking.front()));
  if (!lacking.empty()) {
    run_.on_message(
        Severity::warning,
        fmt::format("without a model, only the built-in types are found in {:.300}.", quoted_list(lacking)));
  }
}

/// A fresh folder has no model for a category without listings.
void Taggers::remove_unused_models() const {
  const tagging::ModelFolder models(project_->folder());
  std::set<std::filesystem::path> used;
  for (const auto& [path, category] : project_->state().categories) used.insert(models.file_of(path));
  for (const std::filesystem::path& file : models.files()) {
    if (!used.contains(file) &&
        (asked_->is_root() || was_asked_for(tagging::read_model_header(file).category)))
      remove(file);
  }
}

std::vector<Shelf> Taggers::prepare(std::span<const StoredCategory> categories) {
  std::vector<Shelf> shelves;
  for (const StoredCategory& category : categories)
    shelves.push_back(project_->state_folder().listings(category));
  std::vector<const Shelf*> to_learn;
  for (const Shelf& shelf : shelves) {
    if (!saved_models_ || !was_asked_for(shelf.name)) to_learn.push_back(&shelf);
  }
  if (!to_learn.empty()) learn(to_learn);
  return shelves;
}

void Taggers::learn(std::span<const Shelf* const> shelves) {
  Project& project = *project_;
  const tagging::ModelFolder models(project.folder());
  prepare_output_folder(models.path());
  const std::vector<LabelledTitle> labelled = project.state_folder().labelled(project.state().labelled);
  const Taxonomy& taxonomy = project.taxonomy();

  std::mutex deciding;
  std::atomic<std::size_t> learnt = 0;
  std::atomic<std::size_t> without_types = 0;
  const auto learn_one = [&](const Shelf& shelf) {
    const CategoryPath path(shelf.name);
    std::unique_lock lock(deciding);
    Decided decided = project.decide(shelf.name, taxonomy.types_of(path));
    lock.unlock();
    const SearchedCategory* home = project.home_of(path);
    const Findings findings = home != nullptr ? project.cache().state(home->name).findings : Findings();
    const tagging::Lesson lesson = tagging::lesson_for(
        {shelf.name, {}, std::move(decided.types), std::move(decided.decisions)}, findings.values, labelled);
    without_types += lesson.types.empty() ? 1 : 0;
    learnt += models.update(shelf, lesson, resources_, must_retrain_ && was_asked_for(shelf.name)) ? 1 : 0;
  };
  with_threads(run_.threads,
               [&] { for_each_index(shelves.size(), [&](std::size_t i) { learn_one(*shelves[i]); }); });

  run_.on_message(Severity::note, fmt::format("Learnt {}, and reused {}.", counted(learnt, "model", "models"),
                                              shelves.size() - learnt));
  if (without_types > 0 && (!labelled.empty() || !taxonomy.branches.empty())) {
    run_.on_message(Severity::warning,
                    counted(without_types, "category has", "categories have") +
                        " no known values or labelled titles, and only the built-in types.");
  }
}

std::optional<std::filesystem::path> Taggers::model_file(const std::string& category) const {
  if (saved_models_ && was_asked_for(category)) return saved_models_->find(category);
  return tagging::ModelFolder(project_->folder()).file_of(CategoryPath(category));
}

tagging::TaggingJob Taggers::job(std::span<const Shelf> shelves) const {
  const auto model_of = [this](const Shelf& shelf) {
    const auto file = model_file(shelf.name);
    return file ? tagging::read_model(*file)
                : tagging::learn_category({}, tagging::sample_of(shelf), resources_.title_parser,
                                          resources_.lexicon);
  };
  return {shelves, &resources_, model_of, [](const Shelf& /*shelf*/) { return tagging::TaggerOptions(); },
          run_.threads};
}

}  // namespace facetry

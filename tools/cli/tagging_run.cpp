#include "tools/cli/tagging_run.h"

#include <spdlog/spdlog.h>

#include <atomic>
#include <mutex>
#include <set>

#include "catalog/csv.h"
#include "catalog/exports.h"
#include "catalog/file.h"
#include "catalog/input_error.h"
#include "catalog/parallel.h"
#include "catalog/text.h"
#include "labelling/project.h"
#include "tagging/learning.h"
#include "tools/cli/input_summary.h"
#include "tools/cli/options.h"

namespace facetry {
namespace {

/// In place of a file that is not given, the project's own or the one that was given last time.
void recall_taxonomy(Feed& feed, const TaggingRequest& request, const std::filesystem::path& kept) {
  std::error_code missing;
  const bool is_kept_later =
      exists(kept) && last_write_time(kept) > last_write_time(request.out / "run.json", missing);
  if (request.input.taxonomy) {
    replace_file(kept, csv_file(taxonomy_table(feed.taxonomy)));
  } else if (Taxonomy searched = CategoryCache(request.out).taxonomy();
             !searched.branches.empty() && !is_kept_later) {
    feed.taxonomy = std::move(searched);
    spdlog::info("Using the taxonomy of the last `facetry discover` in {}.", request.out.string());
  } else if (exists(kept)) {
    feed.taxonomy = read_taxonomy(kept);
    spdlog::info("Using the taxonomy that was given before, {}.", kept.string());
  }
}

/// A value that is not in its title teaches nothing, and would pass unnoticed.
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

std::vector<LabelledTitle> recall_labelled(const TaggingRequest& request, const std::filesystem::path& kept) {
  if (!request.labelled && !exists(kept)) return {};
  LabelledTitles labelled = read_labelled_titles(request.labelled.value_or(kept), request.input.encoding);
  note_strays(labelled);
  log_source(labelled.source);
  if (request.labelled) replace_file(kept, labelled_titles_csv(labelled.titles));
  return std::move(labelled.titles);
}

}  // namespace

void add_tagging_options(CLI::App& command, TaggingRequest& request) {
  request.input.pool_below = 0;
  add_feed_options(command, request.input);
  command.add_option("--out", request.out, "The project folder")->type_name("DIR")->required();
  CLI::Option* labelled =
      command
          .add_option("--labelled", request.labelled, "A table of category, title, attribute_type and value")
          ->type_name("FILE");
  CLI::Option* retrain = command.add_flag("--retrain", request.must_retrain,
                                          "Learn from these listings, even where a model is saved");
  command
      .add_option("--model", request.saved_models,
                  "Learn nothing, and use the models that are saved in this project folder")
      ->type_name("DIR")
      ->excludes(labelled, retrain, command.get_option("--taxonomy"));
  add_vector_options(command, request.vectors);
  add_threads_option(command, request.threads);
}

TaggingRun::TaggingRun(const TaggingRequest& request)
    : request_(&request), models_(request.saved_models.value_or(request.out)) {
  with_threads(request.threads, [&] {
    do_both([&] { feed_ = read_feed(request.input); },
            [&] { resources_ = tagging::load_tagging_resources(request.vectors); });
  });
  log_sources(feed_);
  if (request.saved_models) check_saved_models();
  const std::filesystem::path own_models = tagging::ModelFolder(request.out).path();
  prepare_output_folder(request.out);
  prepare_output_folder(own_models);
  lock_.emplace(own_models,
                [&] { spdlog::info("Waiting for another run in {} to finish.", request.out.string()); });
  if (!request.saved_models) learn();
}

void TaggingRun::check_saved_models() const {
  std::vector<std::string> lacking;
  for (const Shelf& shelf : shelves()) {
    const auto file = models_.find(shelf.name);
    if (!file) lacking.emplace_back(display_name(shelf.name));
    if (file && tagging::read_model_header(*file).vectors != resources_.vectors)
      throw InputError(
          fmt::format("The models in {} were learnt with other pretrained vectors. Give the same --vectors "
                      "or --no-vectors, or run facetry-fetch-model.",
                      models_.path().string()));
  }
  if (lacking.size() == shelves().size())
    throw InputError(
        fmt::format("{} has no model for any of these categories, such as \"{}\". Give --model the folder "
                    "that `facetry tag --out` wrote for them.",
                    models_.path().string(), lacking.front()));
  if (!lacking.empty())
    spdlog::warn("warning: without a model, only the built-in types are found in {:.300}.",
                 quoted_list(lacking));
}

void TaggingRun::learn() {
  const std::vector<LabelledTitle> labelled = recall_labelled(*request_, models_.path() / "labelled.csv");
  recall_taxonomy(feed_, *request_, models_.path() / "taxonomy.csv");
  std::optional<Project> project;
  if (exists(request_->out / "labels.db")) project.emplace(request_->out).set_taxonomy(feed_.taxonomy);
  const CategoryCache cache(request_->out);

  std::mutex deciding;
  std::atomic<std::size_t> learnt = 0;
  std::atomic<std::size_t> with_types = 0;
  with_threads(request_->threads, [&] {
    for_each_index(shelves().size(), [&](std::size_t i) {
      const Shelf& shelf = shelves()[i];
      Category category{shelf.name, {}, feed_.types_of(shelf)};
      if (const std::scoped_lock lock(deciding); project) {
        Decided decided = project->decide(shelf.name, category.types);
        category = {shelf.name, {}, std::move(decided.types), std::move(decided.decisions)};
      }
      const Findings findings = cache.has(shelf.name) ? cache.state(shelf.name).findings : Findings();
      const tagging::Lesson lesson = tagging::lesson_for(category, findings.values, labelled);
      with_types += lesson.types.empty() ? 0 : 1;
      learnt += models_.update(shelf, lesson, resources_, request_->must_retrain) ? 1 : 0;
    });
  });
  spdlog::info("Learnt {}, and reused {}.", counted(learnt, "model", "models"), shelves().size() - learnt);
  if (with_types < shelves().size() && (!labelled.empty() || !feed_.taxonomy.branches.empty()))
    spdlog::warn("warning: {} no known values or labelled titles, and only the built-in types.",
                 counted(shelves().size() - with_types, "category has", "categories have"));
}

std::vector<std::string> TaggingRun::types() const {
  std::set<std::string> names;
  for (const Shelf& shelf : shelves()) {
    if (const auto file = models_.find(shelf.name))
      std::ranges::move(tagging::read_model_header(*file).types, std::inserter(names, names.end()));
  }
  return {names.begin(), names.end()};
}

tagging::CategoryModel TaggingRun::model_of(const Shelf& shelf) const {
  const auto file = models_.find(shelf.name);
  return file ? tagging::read_model(*file)
              : tagging::learn_category({}, tagging::sample_of(shelf), resources_.title_parser,
                                        resources_.lexicon);
}

tagging::TaggingJob TaggingRun::job(const tagging::TaggerOptions& options) const {
  return {shelves(), &resources_, [this](const Shelf& shelf) { return model_of(shelf); }, options,
          request_->threads};
}

}  // namespace facetry

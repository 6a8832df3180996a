#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "project/inputs.h"
#include "tagging/model_folder.h"

namespace facetry {

/// What `tag`, `offers` and `audience` share. An option that is left out stays as it was in the project.
struct TaggingOptions {
  std::filesystem::path project;
  CatalogInput input;
  std::optional<std::filesystem::path> labelled = {};
  std::optional<VectorChoice> vectors = {};
  /// For this run alone: another project, whose models are used in place of learning.
  std::optional<std::filesystem::path> saved_models = {};
  bool must_retrain = false;  ///< For this run alone.
};

/// A quick digest of all the state that a category's tags depend on.
std::string tagging_stamp(const Project& project, const StoredCategory& category);

using IsWanted = bool (*)(const Settings&);

/// The categories that a command covers, in the order of their paths.
std::vector<StoredCategory> categories_where(const Project& project, IsWanted is_wanted);

/// The digest of their stamps.
std::string tagging_stamp(const Project& project, std::span<const StoredCategory> categories);

/// A project that is locked for tagging, and its categories' models.
class Taggers {
 public:
  /// Takes the options and the `change` into the project's state, once all is checked: the input, the saved
  /// models, and that the command may write the `outputs` that the settings call for. Throws InputError.
  Taggers(const TaggingOptions& options, StateChange change, std::string_view command,
          const std::function<std::vector<std::string>(const Settings&)>& outputs, RunOptions run);

  /// For a project as it is.
  Taggers(const std::filesystem::path& project, RunOptions run);

  [[nodiscard]] Project& project() { return *project_; }
  [[nodiscard]] const RunOptions& run() const { return run_; }
  [[nodiscard]] const Lexicon& lexicon() const { return resources_.lexicon; }

  /// Whether the command was run for this category, and does not only keep it up to date.
  [[nodiscard]] bool was_asked_for(const std::string& category) const;

  /// Learns each category's model, unless the saved one is what a fresh folder would learn. Returns their
  /// listings.
  std::vector<Shelf> prepare(std::span<const StoredCategory> categories);

  /// Nothing, if the saved models have none for it.
  [[nodiscard]] std::optional<std::filesystem::path> model_file(const std::string& category) const;

  /// For shelves that were prepared. They and this must outlive the job.
  [[nodiscard]] tagging::TaggingJob job(std::span<const Shelf> shelves) const;

 private:
  void catch_up();
  void check_saved_models(std::span<const std::string> categories) const;
  void learn(std::span<const Shelf* const> shelves);
  void remove_unused_models() const;

  RunOptions run_;
  std::optional<CategoryPath> asked_;
  std::optional<tagging::ModelFolder> saved_models_;
  bool must_retrain_ = false;
  tagging::TaggingResources resources_;
  std::optional<Project> project_;
  std::unique_ptr<FolderLock> lock_;
};

}  // namespace facetry

#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "audience/audience_rules.h"
#include "project/inputs.h"
#include "project/tags/stamps.h"
#include "tagging/model_folder.h"

namespace facetry {

/// What a command that tags listings adds to the options that all of them share.
struct TaggingRequest {
  std::string_view command;
  StateChange change;
  /// The names of the files that the command writes with these settings.
  std::function<std::vector<std::string>(const Settings&)> outputs;
  bool needs_audience_rules = false;
};

/// A project that is locked for tagging, and its categories' models.
class Taggers {
 public:
  /// Takes the options into the project's state, once the input, the saved models and the outputs' names are
  /// checked. Throws InputError.
  Taggers(const std::filesystem::path& project, const TaggingOptions& options, TaggingRequest request,
          RunOptions run);

  /// Opens a project as it is.
  Taggers(const std::filesystem::path& project, RunOptions run);

  [[nodiscard]] Project& project() { return *project_; }
  [[nodiscard]] const RunOptions& run() const { return run_; }
  [[nodiscard]] const Lexicon& lexicon() const { return resources_.lexicon; }
  /// The audience rules are loaded only if the request set `needs_audience_rules`.
  [[nodiscard]] const AudienceRules& audience_rules() const { return *audience_rules_; }

  /// Whether the user ran the command for this category, as opposed to it only being kept up to date.
  [[nodiscard]] bool was_asked_for(const std::string& category) const;

  /// Learns each category's model, unless the saved one is up to date. Returns the categories' listings.
  std::vector<SpooledCategory> prepare(std::span<const StoredCategory> categories);

  /// The file of a category's model. The saved models of another project may have none.
  [[nodiscard]] std::optional<std::filesystem::path> model_file(const std::string& category) const;

  /// Returns the job that tags prepared categories. The categories and this object must outlive the job.
  [[nodiscard]] TaggingJob job(std::span<const SpooledCategory> categories) const;

 private:
  void catch_up();
  static void refresh_models(const std::filesystem::path& project, const RunOptions& run);
  [[nodiscard]] std::vector<std::string> asked_categories(const std::filesystem::path& project,
                                                          const PendingChange& change) const;
  void check_saved_models(std::span<const std::string> categories) const;
  void learn(std::span<const SpooledCategory* const> categories);
  void remove_unused_models() const;

  RunOptions run_;
  std::optional<CategoryPath> asked_;
  std::optional<ModelFolder> saved_models_;
  bool must_retrain_ = false;
  TaggingResources resources_;
  std::optional<AudienceRules> audience_rules_;
  std::optional<Project> project_;
  std::unique_ptr<FolderLock> lock_;
};

}  // namespace facetry

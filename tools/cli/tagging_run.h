#pragma once

#include <filesystem>
#include <optional>

#include "catalog/catalog.h"
#include "store/folder_lock.h"
#include "tagging/model_folder.h"
#include "tools/cli/command.h"

// What the commands that tag listings share.
namespace facetry {

struct TaggingRequest {
  CatalogInput input;
  std::filesystem::path out;
  std::optional<std::filesystem::path> labelled;
  std::optional<std::filesystem::path> saved_models;
  std::optional<std::filesystem::path> vectors;
  bool must_retrain = false;
  int threads = 1;
};

/// The options of the listings, --out, --labelled, --model, --retrain, the vectors and --threads.
void add_tagging_options(CLI::App& command, TaggingRequest& request);

/// A feed, with a model for each of its categories.
class TaggingRun {
 public:
  /// Reads the input, and learns the models that are not saved. The request must outlive it.
  explicit TaggingRun(const TaggingRequest& request);

  [[nodiscard]] const std::vector<Shelf>& shelves() const { return feed_.shelves; }
  [[nodiscard]] const Lexicon& lexicon() const { return resources_.lexicon; }

  /// Those of all the models.
  [[nodiscard]] std::vector<std::string> types() const;

  /// The run must outlive it.
  [[nodiscard]] tagging::TaggingJob job(const tagging::TaggerOptions& options = {}) const;

 private:
  [[nodiscard]] tagging::CategoryModel model_of(const Shelf& shelf) const;
  void learn();
  void check_saved_models() const;

  const TaggingRequest* request_;
  Feed feed_;
  tagging::TaggingResources resources_;
  tagging::ModelFolder models_;
  std::optional<FolderLock> lock_;
};

}  // namespace facetry

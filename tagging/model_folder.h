#pragma once

#include <filesystem>
#include <optional>

#include "tagging/model_file.h"
#include "tagging/training/supervision.h"
#include "tagging/workers.h"

namespace facetry {

/// The `tagger` folder of a project, with a model for each category. Different categories may be used from
/// different threads.
class ModelFolder {
 public:
  explicit ModelFolder(const std::filesystem::path& project) : path_(project / "tagger") {}

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

  /// Returns the model file of the category, or else that of its nearest ancestor that has one.
  [[nodiscard]] std::optional<std::filesystem::path> find(std::string_view category) const;

  /// Learns and saves the category's model, unless the saved one was learnt from the same inputs. Returns
  /// whether a model was learnt.
  bool update(const SpooledCategory& spooled, const Supervision& supervision,
              const TaggingResources& resources, bool must_retrain) const;

  /// The files of all the models.
  [[nodiscard]] std::vector<std::filesystem::path> files() const;

  /// Where a category's own model is or would be.
  [[nodiscard]] std::filesystem::path file_of(const CategoryPath& category) const;

 private:
  std::filesystem::path path_;
};

}  // namespace facetry

#pragma once

#include <filesystem>
#include <span>
#include <string>

namespace facetry {

/// A hidden folder that mirrors a project's. A run writes its files there, and they take their places only
/// when all are whole. The project must be locked, and have no other stage.
class StagingFolder {
 public:
  /// First completes any commit that was cut short. The stage starts empty.
  explicit StagingFolder(const std::filesystem::path& project);
  StagingFolder(const StagingFolder&) = delete;
  StagingFolder& operator=(const StagingFolder&) = delete;
  /// Discards the files, unless their commit has begun.
  ~StagingFolder();

  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }

  /// Moves the files into the project, those in subfolders last, and deletes the files that `removals` names
  /// at its top. Once begun, this is completed by the next process if need be. Throws std::system_error.
  void commit(std::span<const std::string> removals) const;

 private:
  std::filesystem::path folder_;
};

/// Whether a commit has begun and is not complete.
bool has_open_commit(const std::filesystem::path& project);

/// Completes a commit that was interrupted. The project must be locked.
void finish_commit(const std::filesystem::path& project);

}  // namespace facetry

#pragma once

#include <filesystem>
#include <span>

namespace facetry {

/// A hidden folder that mirrors a project's. A run writes its files there, and they take their places only
/// when all are whole. The project must be locked.
class Stage {
 public:
  enum class Purpose {
    search,   ///< What an interrupted run left is kept, to resume from.
    refresh,  ///< It starts empty.
  };

  /// First completes any commit that was cut short.
  Stage(const std::filesystem::path& project, Purpose purpose);

  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }

  /// Moves the files into the project, and deletes the `removals` from its cache. Once begun, this
  /// is completed by the next process if need be. Throws std::system_error.
  void commit(std::span<const std::filesystem::path> removals) const;

 private:
  std::filesystem::path folder_;
};

/// Completes a commit that was cut short, and takes the project's lock only then.
void finish_commits(const std::filesystem::path& project);

}  // namespace facetry

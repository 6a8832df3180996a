#pragma once

#include <filesystem>
#include <functional>

namespace facetry {

/// Keeps other processes from changing a project's reports and cache. The system releases the lock even if
/// its process is killed.
class FolderLock {
 public:
  /// Waits for the lock, after calling `on_wait` if it must. Throws std::system_error.
  FolderLock(const std::filesystem::path& folder, const std::function<void()>& on_wait);
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  ~FolderLock();

 private:
  int descriptor_;
};

}  // namespace facetry

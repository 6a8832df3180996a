#pragma once

#include <filesystem>
#include <functional>

namespace facetry {

/// Keeps other processes from changing a project's reports and cache. It ends with its process, however that
/// ends.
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

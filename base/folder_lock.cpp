#include "base/folder_lock.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

namespace facetry {

FolderLock::FolderLock(const std::filesystem::path& folder, const std::function<void()>& on_wait)
    : descriptor_(open((folder / ".lock").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666)) {
  if (descriptor_ >= 0) {
    if (flock(descriptor_, LOCK_EX | LOCK_NB) == 0) return;
    on_wait();
    if (flock(descriptor_, LOCK_EX) == 0) return;
  }
  const int error = errno;
  close(descriptor_);
  throw std::system_error(error, std::generic_category(), "Cannot lock " + folder.string());
}

FolderLock::~FolderLock() { close(descriptor_); }

}  // namespace facetry

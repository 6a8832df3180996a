#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

namespace facetry {

/// A command's project folder: the given one, or else a temporary one that is removed with this object.
class WorkingFolder {
 public:
  explicit WorkingFolder(const std::filesystem::path& given);
  WorkingFolder(const WorkingFolder&) = delete;
  WorkingFolder& operator=(const WorkingFolder&) = delete;
  ~WorkingFolder();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  /// Returns the paths of the named files, or none if the folder is temporary.
  [[nodiscard]] std::vector<std::filesystem::path> lasting(std::span<const std::string> names) const;

 private:
  std::filesystem::path path_;
  bool is_temporary_;
};

}  // namespace facetry

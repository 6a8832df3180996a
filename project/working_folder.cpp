#include "project/working_folder.h"

#include <cerrno>
#include <cstdlib>
#include <system_error>

namespace facetry {

WorkingFolder::WorkingFolder(const std::filesystem::path& given)
    : path_(given), is_temporary_(given.empty()) {
  if (!is_temporary_) return;
  std::string name = std::filesystem::temp_directory_path() / "facetry-XXXXXX";
  if (mkdtemp(name.data()) == nullptr)
    throw std::system_error(errno, std::generic_category(), "Cannot make " + name);
  path_ = name;
}

WorkingFolder::~WorkingFolder() {
  if (std::error_code ignored; is_temporary_) remove_all(path_, ignored);
}

std::vector<std::filesystem::path> WorkingFolder::lasting(std::span<const std::string> names) const {
  std::vector<std::filesystem::path> paths;
  for (const std::string& name : names.first(is_temporary_ ? 0 : names.size())) paths.push_back(path_ / name);
  return paths;
}

}  // namespace facetry

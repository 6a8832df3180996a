#include "catalog/installation.h"

namespace facetry {

std::filesystem::path& installation() {
  static std::filesystem::path folder =
      std::filesystem::canonical("/proc/self/exe").parent_path().parent_path();
  return folder;
}

}  // namespace facetry

#include "base/installation.h"

#include <dlfcn.h>

#include "base/digest.h"
#include "facetry/input.h"

namespace facetry {
namespace {

/// The file that holds this code: lib/libfacetry.so, or a program in bin that links it statically, as the
/// tests do. The path is resolved as the library loads, before the program can change its working folder.
const std::filesystem::path kLibraryFile = [] {
  Dl_info info{};
  dladdr(&kLibraryFile, &info);
  std::error_code error;
  return std::filesystem::canonical(info.dli_fname, error);
}();

}  // namespace

std::string_view version() { return FACETRY_VERSION; }

const std::filesystem::path& installation() {
  static const std::filesystem::path folder = kLibraryFile.parent_path().parent_path();
  return folder;
}

const std::string& program_digest() {
  static const std::string digest = sha256_of_file(kLibraryFile);
  return digest;
}

}  // namespace facetry

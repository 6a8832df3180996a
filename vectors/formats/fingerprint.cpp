#include "vectors/formats/fingerprint.h"

#include "base/digest.h"
#include "base/mapped_file.h"
#include "vectors/formats/wordpiece.h"

namespace facetry {
namespace {

std::string sample_of(const std::filesystem::path& path) {
  constexpr std::size_t kBlocks = 64;
  constexpr std::size_t kBlockSize = 16'384;
  const MappedFile file(path);
  const std::string_view bytes = file.bytes();
  std::string sample = std::to_string(bytes.size()) + '\n';
  for (std::size_t at = 0; at < bytes.size(); at += std::max(kBlockSize, bytes.size() / kBlocks))
    sample += bytes.substr(at, kBlockSize);
  return sample;
}

}  // namespace

std::string fingerprint_vectors(const std::filesystem::path& path) {
  return sha256(is_directory(path) ? sample_of(path / kWeightsFile) + sample_of(path / kPiecesFile)
                                   : sample_of(path));
}

}  // namespace facetry

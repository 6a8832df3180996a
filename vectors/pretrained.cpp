#include "vectors/pretrained.h"

#include <fmt/core.h>

#include "facetry/input.h"
#include "vectors/formats/fasttext_bin.h"
#include "vectors/formats/fasttext_vec.h"
#include "vectors/formats/wordpiece.h"

namespace facetry {

std::unique_ptr<const PretrainedVectors> load_pretrained(const std::filesystem::path& path) {
  std::error_code unreadable;
  if (is_directory(path, unreadable)) return load_wordpiece(path);
  if (path.extension() == ".vec") return load_fasttext_vec(path);
  if (path.extension() == ".bin") return load_fasttext_bin(path);
  throw InputError(fmt::format(
      "\"{}\" holds no vectors. Name a folder with {} and {}, or an unpacked fastText .vec or .bin file.",
      path.string(), kWeightsFile, kPiecesFile));
}

}  // namespace facetry

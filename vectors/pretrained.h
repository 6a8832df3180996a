#pragma once

#include <filesystem>
#include <memory>
#include <span>
#include <string>

#include "base/matrix.h"

namespace facetry {

struct WordTable {
  Matrix vectors;  ///< [words, dimensions]; zeros for a word of which the model knows nothing.
  Vector rarity;   ///< [words], from 0 for the commonest word to 1 for one that the model does not list.
};

/// Word vectors learnt elsewhere. Many threads may look words up at once.
class PretrainedVectors {
 public:
  virtual ~PretrainedVectors() = default;

  /// `words` must be in lower case, without accents.
  [[nodiscard]] virtual WordTable look_up(std::span<const std::string> words) const = 0;
};

/// Opens the folder of a BERT-style model, or a fastText `.vec` or `.bin` file. Throws InputError.
std::unique_ptr<const PretrainedVectors> load_pretrained(const std::filesystem::path& path);

}  // namespace facetry

#pragma once

#include <filesystem>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "base/matrix.h"
#include "encoder/inputs.h"

// The forward pass of the network that tools/encoder/network.py defines and trains.
namespace facetry {

/// Computes x W + b. The weights are [inputs + 1, outputs], with the bias as their last row.
struct Affine {
  Matrix weights;

  [[nodiscard]] Matrix operator()(const Matrix& x) const;
};

struct EncoderNetwork {
  Matrix word_features;   ///< [kWordFeatureRows, feature width]
  Matrix token_features;  ///< [kTokenFeatureRows, width]
  Affine input;
  std::vector<Affine> convolutions;  ///< Each reads a token and one token on each side.
  std::vector<int> dilations;        ///< How far away those two tokens are.
  Affine context;                    ///< Tells each token of the mean of its passage.
  Affine span_parts;                 ///< A token's part in a span as its first, as its last, and in its mean.
  Matrix span_widths;                ///< [widths, hidden]
  Affine span_score;
  Affine type_vector;
  Matrix types;  ///< [types, dimensions], scaled so that products with a unit type vector are logits.
  /// The names of the types, by the ISO 639-1 code of their language.
  std::map<std::string, std::vector<std::string>> type_names;

  [[nodiscard]] int widths() const { return static_cast<int>(span_widths.rows()); }

  /// Returns [spellings, width].
  [[nodiscard]] Matrix embed_spellings(const EncoderInputs& inputs) const;
  /// Returns the `span_parts` of the passages' tokens, one passage after another.
  [[nodiscard]] Matrix encode(std::span<const std::vector<TokenInput>> passages,
                              const Matrix& spellings) const;
  /// Returns [spans, hidden] for the spans that start at a row of `parts` and end before the row `end`.
  [[nodiscard]] Matrix spans_from(const Matrix& parts, int start, int end) const;
};

/// Throws InputError if the file is unreadable, damaged or of another format.
EncoderNetwork read_encoder_network(const std::filesystem::path& path);

}  // namespace facetry

#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "catalog/input_stream.h"

namespace facetry {

/// Decodes UTF-8, UTF-16 or UTF-32 with a BOM, Windows-1252, or the 8-bit encoding that an XML declaration
/// names. It gives valid UTF-8 with LF line ends, without a BOM. Throws InputError.
class TextStream {
 public:
  /// The input must outlive it.
  explicit TextStream(InputStream& input);

  /// The text from here on: more than kLargestRow of it, or all that is left.
  std::string_view ahead();

  /// All that is left, up to kLargestInput.
  std::string_view rest();

  void skip(std::size_t bytes) { start_ += bytes; }

  /// That of the text so far.
  [[nodiscard]] const std::string& encoding() const { return encoding_; }

 private:
  class Converter;

  void decode_block();

  InputStream* input_;
  std::string declared_encoding_;
  std::string encoding_ = "utf-8";
  std::shared_ptr<Converter> converter_;  ///< Null as long as all is ASCII.
  std::string text_;
  std::size_t start_ = 0;
  std::size_t lines_ = 0;
  bool follows_return_ = false;
};

}  // namespace facetry

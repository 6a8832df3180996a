#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "catalog/encoding.h"
#include "catalog/input_stream.h"

namespace facetry {

/// Gives a file as valid UTF-8 with LF line ends, without a BOM. A file that has a BOM, is UTF-8, or has an
/// XML declaration shows its own encoding, and `named` is that of any other. Throws InputError.
class TextStream {
 public:
  /// The input must outlive it.
  TextStream(InputStream& input, Encoding named);

  /// The text from here on: more than kLargestRow of it, or all that is left. Bytes that are no text show as
  /// `?` here, and are refused when they are taken.
  std::string_view ahead();

  /// Takes the next bytes, which are the row of this number.
  void take_row(std::size_t bytes, int number);

  /// Takes all that is left, up to kLargestInput.
  std::string_view rest();

  /// That of the text so far.
  [[nodiscard]] const std::string& encoding() const { return encoding_.name(); }

 private:
  class Converter;

  void decode_block();
  [[noreturn]] void reject(std::string_view place) const;

  InputStream* input_;
  Encoding named_;
  Encoding encoding_;
  std::shared_ptr<Converter> converter_;  ///< Null as long as all is ASCII.
  std::string text_;
  std::size_t start_ = 0;
  std::size_t first_fault_ =
      std::string::npos;  ///< The place in `text_` of the first bytes that are no text.
  bool follows_return_ = false;
};

}  // namespace facetry

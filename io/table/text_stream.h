#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "facetry/input.h"
#include "io/table/input_stream.h"

namespace facetry {

/// Decodes a file to valid UTF-8, with LF line ends and without a byte order mark. A file shows its own
/// encoding if it has such a mark, is UTF-8, or has an XML declaration. Any other file is read in the `named`
/// encoding. Throws InputError.
class TextStream {
 public:
  /// The input must outlive the stream.
  TextStream(InputStream& input, Encoding named);

  /// Returns the unread text: more than kLargestRow bytes of it, or all that is left. Bytes that could not be
  /// decoded show as `?` here, and are refused when they are consumed.
  std::string_view ahead();

  /// Consumes the next bytes. `number` is their row, for an error message.
  void take_row(std::size_t bytes, int number);

  /// Takes all that is left, up to kLargestInput.
  std::string_view rest();

  /// Returns the encoding of the text that has been decoded so far.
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
  /// The offset in `text_` of the first bytes that could not be decoded.
  std::size_t first_fault_ = std::string::npos;
  bool follows_return_ = false;
};

}  // namespace facetry

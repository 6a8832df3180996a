#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace facetry {

/// The bytes from `begin` up to, but without, `end`.
struct ByteRange {
  std::size_t begin = 0;
  std::size_t end = 0;
};

/// Phone numbers and e-mail addresses, in the order of the text. A number that could as well be a range,
/// a model number or a barcode counts only after a word such as "call", which is not part of the range.
std::vector<ByteRange> find_contact_details(std::string_view text);

/// Puts `[phone]` or `[e-mail]` in their place.
std::string mask_contact_details(std::string_view text);

}  // namespace facetry

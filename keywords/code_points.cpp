#include "keywords/code_points.h"

#include <unicode/normalizer2.h>
#include <unicode/uscript.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <numeric>
#include <stdexcept>

namespace facetry {

CodePoints decode(std::string_view text) {
  CodePoints points;
  points.values.reserve(text.size());
  points.offsets.reserve(text.size() + 1);
  const auto size = static_cast<std::int32_t>(text.size());
  for (std::int32_t i = 0; i < size;) {
    points.offsets.push_back(i);
    UChar32 c = 0;
    U8_NEXT_OR_FFFD(text, i, size, c);
    points.values.push_back(static_cast<char32_t>(c));
  }
  points.offsets.push_back(size);
  return points;
}

std::string fold(std::string_view text) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::Normalizer2* folder = icu::Normalizer2::getNFKCCasefoldInstance(status);
  if (U_FAILURE(status) != 0) throw std::runtime_error("ICU has no normalisation data");
  const icu::UnicodeString folded = folder->normalize(icu::UnicodeString::fromUTF8(text), status);
  icu::UnicodeString plain;
  icu::UnicodeString parts;
  for (std::int32_t i = 0; i < folded.length(); i = folded.moveIndex32(i, 1)) {
    const UChar32 c = folded.char32At(i);
    if (c == u'\'' || c == u'’' || c == u'`') continue;
    const bool accented =
        c > 0x7F && uscript_getScript(c, &status) == USCRIPT_LATIN && folder->getDecomposition(c, parts) != 0;
    plain.append(accented ? parts.char32At(0) : c);
  }
  std::string bytes;
  return plain.toUTF8String(bytes);
}

int edit_distance(std::string_view a, std::string_view b) {
  const std::u32string from = decode(a).values;
  const std::u32string to = decode(b).values;
  std::vector<int> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  std::vector<int> above = row;
  std::vector<int> two_above = row;
  for (std::size_t i = 1; i <= from.size(); ++i) {
    two_above.swap(above);
    above.swap(row);
    row[0] = static_cast<int>(i);
    for (std::size_t j = 1; j <= to.size(); ++j) {
      row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (from[i - 1] == to[j - 1] ? 0 : 1)});
      const bool swapped = i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1];
      if (swapped) row[j] = std::min(row[j], two_above[j - 2] + 1);
    }
  }
  return row.back();
}

}  // namespace facetry

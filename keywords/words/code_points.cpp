#include "keywords/words/code_points.h"

#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/uscript.h>
#include <unicode/utf8.h>
#include <boost/algorithm/string/case_conv.hpp>

#include <algorithm>
#include <numeric>
#include <stdexcept>

#include "base/text.h"

namespace facetry {
namespace {

bool is_apostrophe(char32_t c) {
  return std::u32string_view(U"'’`´ʼ＇").find(c) != std::u32string_view::npos;
}
bool is_plain_ascii(unsigned char c) { return c <= 0x7F && c != '\'' && c != '`'; }

/// Drops apostrophes and separates fractions and powers from digits. Normalising would otherwise turn `´`
/// into a space, and `1½` and `10²` into `11/2` and `102`.
std::string prepare_for_folding(std::string_view text) {
  icu::UnicodeString prepared;
  bool follows_digit = false;
  for (const char32_t c : decode(text).values) {
    const auto point = static_cast<UChar32>(c);
    if (follows_digit && u_charType(point) == U_OTHER_NUMBER) prepared.append(u' ');
    if (!is_apostrophe(c)) prepared.append(point);
    follows_digit = u_isdigit(point) != 0;
  }
  std::string bytes;
  return prepared.toUTF8String(bytes);
}

/// Maps the digits of any script, and the dashes and the slash that stand in numbers, to ASCII.
UChar32 ascii_equivalent(UChar32 c) {
  if (u_isdigit(c) != 0) return '0' + u_charDigitValue(c);
  if (c == u'‐' || c == u'–' || c == u'−') return '-';
  return c == u'⁄' ? '/' : c;
}

const icu::Normalizer2& decomposer() {
  UErrorCode status = U_ZERO_ERROR;
  const icu::Normalizer2* normalizer = icu::Normalizer2::getNFDInstance(status);
  if (U_FAILURE(status) != 0) throw std::runtime_error("ICU has no normalisation data");
  return *normalizer;
}

}  // namespace

CodePoints decode(std::string_view text) {
  CodePoints points;
  points.values.reserve(text.size());
  points.offsets.reserve(text.size() + 1);
  const auto size = static_cast<std::int32_t>(text.size());
  for (std::int32_t i = 0; i < size;) {
    points.offsets.push_back(i);
    UChar32 c = 0;
    U8_NEXT_OR_FFFD(text, i, size, c);  // NOLINT(bugprone-inc-dec-in-conditions): inside ICU's macro.
    points.values.push_back(static_cast<char32_t>(c));
  }
  points.offsets.push_back(size);
  return points;
}

std::string fold_keeping_accents(std::string_view text) {
  if (std::ranges::all_of(text, is_plain_ascii)) return fold(text);
  return fold_case_and_forms(prepare_for_folding(text));
}

std::string fold(std::string_view text) {
  if (std::ranges::all_of(text, is_plain_ascii))
    return boost::to_lower_copy(std::string(text), std::locale::classic());
  UErrorCode status = U_ZERO_ERROR;
  const auto folded = icu::UnicodeString::fromUTF8(fold_case_and_forms(prepare_for_folding(text)));
  icu::UnicodeString plain;
  icu::UnicodeString parts;
  for (std::int32_t i = 0; i < folded.length(); i = folded.moveIndex32(i, 1)) {
    const UChar32 c = folded.char32At(i);
    const bool loose_accent =
        (U_GET_GC_MASK(c) & U_GC_M_MASK) != 0 && plain.charAt(plain.length() - 1) <= 0x7F;
    if (loose_accent) continue;
    const bool accented = c > 0x7F && uscript_getScript(c, &status) == USCRIPT_LATIN &&
                          decomposer().getDecomposition(c, parts) != 0;
    plain.append(accented ? parts.char32At(0) : ascii_equivalent(c));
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

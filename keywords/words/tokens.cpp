#include "keywords/words/tokens.h"

#include <unicode/brkiter.h>
#include <unicode/uchar.h>
#include <unicode/utext.h>

#include <algorithm>
#include <array>
#include <memory>
#include <ranges>
#include <stdexcept>

#include "keywords/spelling/units.h"
#include "keywords/words/code_points.h"

namespace facetry {
namespace {

using Text = std::u32string_view;

bool is_one_of(char32_t c, Text set) { return set.find(c) != Text::npos; }
bool is_digit(char32_t c) {
  return c <= 0x7F ? c >= U'0' && c <= U'9' : u_isdigit(static_cast<UChar32>(c)) != 0;
}
bool is_blank(char32_t c) { return u_isUWhiteSpace(static_cast<UChar32>(c)) != 0; }
bool is_in(char32_t c, std::uint32_t categories) {
  const auto category_of = [](UChar32 point) { return U_GET_GC_MASK(point); };
  static const auto of_ascii = [&] {
    std::array<std::uint32_t, 0x80> masks{};
    std::ranges::transform(std::views::iota(0, 0x80), masks.begin(), category_of);
    return masks;
  }();
  return ((c < of_ascii.size() ? of_ascii[c] : category_of(static_cast<UChar32>(c))) & categories) != 0;
}

/// Hangul's fillers are letters to Unicode, but blanks to the eye.
bool is_invisible(char32_t c) {
  return u_hasBinaryProperty(static_cast<UChar32>(c), UCHAR_DEFAULT_IGNORABLE_CODE_POINT) != 0;
}

/// Whether a character belongs to a script that puts no spaces between words.
bool is_unspaced(char32_t c) {
  if (c < U'\u0E00' || !is_in(c, U_GC_L_MASK | U_GC_M_MASK) || is_invisible(c)) return false;
  const int line_break = u_getIntPropertyValue(static_cast<UChar32>(c), UCHAR_LINE_BREAK);
  return line_break == U_LB_COMPLEX_CONTEXT ||
         ((line_break == U_LB_IDEOGRAPHIC || line_break == U_LB_CONDITIONAL_JAPANESE_STARTER ||
           line_break == U_LB_NONSTARTER) &&
          (c < U'\uFF00' || c > U'\uFFFF'));
}

/// Whether a character is a whole unit, such as `℃` or `㎏`.
bool is_unit_sign(char32_t c) { return c == U'℃' || c == U'℉' || (c >= U'㎀' && c <= U'㏟'); }

bool is_letter(char32_t c) {
  if (!is_in(c, U_GC_L_MASK)) return is_unit_sign(c);
  return c <= 0x7F || (!is_unspaced(c) && !is_invisible(c));
}

bool is_alphanumeric(char32_t c) { return is_letter(c) || is_in(c, U_GC_ND_MASK | U_GC_NO_MASK); }

/// Maps full-width characters to ASCII. The full-width comma stays, as it never groups digits.
char32_t narrowed(char32_t c) { return c >= U'！' && c <= U'～' && c != U'，' ? c - U'！' + U'!' : c; }

constexpr Text kFootMarks = U"'’′";
constexpr Text kInchMarks = U"\"″”";

/// Reads tokens off a text, in code points.
class Scanner {
 public:
  explicit Scanner(Text text) : text_(text) {}

  /// Returns the end of the token that starts at `start`, or `start` if none does.
  [[nodiscard]] std::size_t token_end(std::size_t start) const {
    if (is_unspaced(at(start))) return skip(start, is_unspaced);
    const bool is_signed = is_sign(start);
    if (!is_signed && is_one_of(at(start), U"&+")) return start + 1;
    if (!is_signed && !is_alphanumeric(at(start)) && !opens_number(start)) return start;
    std::size_t end = start + (is_signed ? 2 : 1);
    while (is_alphanumeric(at(end)) || is_in(at(end), U_GC_M_MASK) || joins_inside(end)) ++end;
    return suffix_end(end);
  }

  /// Returns where the letters of a token such as `16oz` start, or `end` if the token is not a number
  /// followed by letters.
  [[nodiscard]] std::size_t unit_start(std::size_t start, std::size_t end) const {
    // An apostrophe inside a token, as in `80's`, is no foot mark.
    const bool ends_in_feet = is_one_of(at(end - 1), kFootMarks);
    const auto is_unit_letter = [=](char32_t c) {
      return is_letter(c) || is_one_of(c, kInchMarks) || (ends_in_feet && is_one_of(c, kFootMarks));
    };
    std::size_t split = start;
    while (split < end && !is_unit_letter(at(split))) ++split;
    const bool follows_number = split > start && is_digit(at(split - 1));
    return follows_number && skip(split, is_unit_letter) >= end ? split : end;
  }

 private:
  [[nodiscard]] char32_t at(std::size_t i) const { return i < text_.size() ? text_[i] : U' '; }

  template <typename Predicate>
  [[nodiscard]] std::size_t skip(std::size_t i, Predicate holds) const {
    while (i < text_.size() && holds(text_[i])) ++i;
    return i;
  }

  [[nodiscard]] bool opens_number(std::size_t i) const {
    if (!is_digit(at(i + 1)) || is_alphanumeric(at(i - 1))) return false;
    return at(i) == U'#' || (at(i) == U'.' && at(i - 1) != U'.') || is_in(at(i), U_GC_SC_MASK);
  }

  /// Whether a dash or a plus is a number's sign. Sellers also write them as punctuation: `Case -2 Pack`, `10
  /// -20`, `SSD +1TB`.
  [[nodiscard]] bool is_sign(std::size_t i) const {
    if (!is_one_of(at(i), U"+-−–") || is_alphanumeric(at(i - 1))) return false;
    const std::size_t whole_end = skip(i + 1, is_digit);
    const bool has_decimals = is_one_of(at(whole_end), U".,") && is_digit(at(whole_end + 1));
    const std::size_t end = has_decimals ? skip(whole_end + 1, is_digit) : whole_end;
    if (end == i + 1) return false;
    if (at(i) == U'−' || is_one_of(at(end), U"°℃℉") || fills_its_line(i)) return true;
    const bool stands_free =
        is_blank(at(i - 1)) || is_one_of(at(i - 1), U"([:;,=|") || (at(i - 1) == U'/' && at(i - 2) != U'+');
    return stands_free && (has_decimals || !follows_number(i)) && may_be_negative(end, has_decimals);
  }

  /// Whether a line starts here and has at most two words, as a taxonomy's `-2 inch` does.
  [[nodiscard]] bool fills_its_line(std::size_t i) const {
    if (i > 0 && at(i - 1) != U'\n') return false;
    const Text line = text_.substr(i, text_.find(U'\n', i) - i);
    return std::ranges::count(line, U' ') <= 1;
  }

  [[nodiscard]] bool follows_number(std::size_t i) const {
    std::size_t start = i - 1;
    while (is_digit(at(start - 1))) --start;
    return at(i - 1) == U' ' && start < i - 1 && !is_letter(at(start - 1));
  }

  /// Whether the number that ends here can have a sign, going by what follows it. A code, a weight or a count
  /// cannot.
  [[nodiscard]] bool may_be_negative(std::size_t end, bool has_decimals) const {
    if (is_one_of(at(end), kInchMarks) || is_one_of(at(end), kFootMarks) || is_one_of(at(end), U"-%"))
      return false;
    const std::size_t start = at(end) == U' ' ? end + 1 : end;
    const Text word = text_.substr(0, skip(start, is_alphanumeric)).substr(std::min(start, text_.size()));
    std::string letters;
    for (const char32_t c : word) letters += c <= 0x7F ? static_cast<char>(c) : '?';
    letters = fold(letters);
    if (const std::optional<Unit> unit = find_unit(letters))
      return unit->symbol == "mm" || unit->symbol == "v" || unit->symbol == "db";
    if (word.size() <= 1 || letters == "dpt" || letters == "degrees") return true;
    const bool is_count = !has_decimals && letters.ends_with('s');
    return start > end && !is_count;
  }

  [[nodiscard]] bool joins_inside(std::size_t i) const {
    if (is_one_of(at(i), U".,:/⁄-‐‑–−")) return is_digit(at(i - 1)) && is_digit(at(i + 1));
    if (is_one_of(at(i), U"'’`´")) return is_alphanumeric(at(i - 1)) && is_letter(at(i + 1));
    if (at(i) == U'@') return at(i - 1) == U'@' || at(i + 1) == U'@';
    return at(i) == U'°' && is_digit(at(i - 1));
  }

  [[nodiscard]] std::size_t suffix_end(std::size_t end) const {
    if (is_digit(at(end - 1))) {
      if (at(end) == U'%' || is_one_of(at(end), kInchMarks)) return end + 1;
      if (is_one_of(at(end), kFootMarks)) return end + (at(end + 1) == at(end) ? 2 : 1);
    }
    const std::size_t after_pluses = skip(end, [](char32_t c) { return c == U'+'; });
    return is_alphanumeric(at(after_pluses)) ? end : after_pluses;
  }

  Text text_;
};

TokenBoundary boundary_of(Text gap, Text previous) {
  if (previous.empty()) return TokenBoundary::edge;
  if (gap.empty()) return TokenBoundary::unspaced;
  if (gap == U" ") return TokenBoundary::space;
  std::u32string marks;
  for (const char32_t c : gap) {
    if (c == U'\n' || c == U'。') return TokenBoundary::edge;
    if (!is_blank(c) && !is_one_of(c, U"®™©'’") && !is_in(c, U_GC_CF_MASK)) marks += c;
  }
  const bool tight = std::ranges::none_of(gap, is_blank);
  if (marks.empty()) return TokenBoundary::space;
  if (tight && marks.size() == 1 && is_one_of(marks[0], U"-‐‑_./")) {
    return marks[0] == U'/' ? TokenBoundary::slash : TokenBoundary::hyphen;
  }
  const bool abbreviation = previous.size() <= 2 && is_letter(previous.back());
  if (marks == U"." && abbreviation) return TokenBoundary::space;
  if (marks.find_first_of(U",，、") != Text::npos) return TokenBoundary::comma;
  return is_one_of(marks.back(), U".!?") ? TokenBoundary::edge : TokenBoundary::separator;
}

Casing casing_of(Text word) {
  const auto uppers = std::ranges::count_if(word, [](char32_t c) { return is_in(c, U_GC_LU_MASK); });
  const bool has_lower = std::ranges::any_of(word, [](char32_t c) { return is_in(c, U_GC_LL_MASK); });
  if (uppers == 0) return has_lower ? Casing::lower : Casing::none;
  return has_lower || uppers == 1 ? Casing::capitalised : Casing::upper;
}

/// Returns the ends, in code points, of the words that ICU's dictionaries find in a run without spaces.
std::vector<std::size_t> dictionary_word_ends(Text run) {
  UErrorCode status = U_ZERO_ERROR;
  thread_local const std::unique_ptr<icu::BreakIterator> breaks(
      icu::BreakIterator::createWordInstance(icu::Locale::getRoot(), status));
  if (!breaks) throw std::runtime_error("ICU has no word-break data");
  icu::UnicodeString text;
  for (const char32_t c : run) text.append(static_cast<UChar32>(c));
  breaks->setText(text);
  std::vector<std::size_t> ends;
  std::size_t code_points = 0;
  for (int start = 0, end = breaks->next(); end != icu::BreakIterator::DONE; end = breaks->next()) {
    code_points += text.countChar32(start, end - start);
    ends.push_back(code_points);
    start = end;
  }
  return ends;
}

}  // namespace

std::vector<Token> tokenize(std::string_view text) {
  CodePoints decoded = decode(text);
  std::ranges::transform(decoded.values, decoded.values.begin(), narrowed);
  const Text points = decoded.values;
  const Scanner scanner(points);
  std::vector<Token> tokens;
  tokens.reserve(points.size() / 4);
  Text previous;
  std::size_t previous_end = 0;
  const auto emit = [&](std::size_t start, std::size_t end) {
    const Text word = points.substr(start, end - start);
    const TokenBoundary boundary = boundary_of(points.substr(previous_end, start - previous_end), previous);
    tokens.push_back({decoded.offsets[start], decoded.offsets[end], boundary, casing_of(word)});
    previous = word;
    previous_end = end;
  };
  for (std::size_t start = 0; start < points.size();) {
    const std::size_t end = scanner.token_end(start);
    if (end > start && is_unspaced(points[start])) {
      for (const std::size_t word_end : dictionary_word_ends(points.substr(start, end - start))) {
        emit(std::max(start, previous_end), start + word_end);
      }
    } else if (end > start) {
      const std::size_t split = scanner.unit_start(start, end);
      emit(start, split);
      if (split < end) {
        emit(split, end);
        tokens.back().boundary = TokenBoundary::glued;
      }
    }
    start = std::max(end, start + 1);
  }
  return tokens;
}

}  // namespace facetry

#include "io/feed/contact_details.h"

#include <absl/strings/ascii.h>
#include <fmt/format.h>
#include <re2/re2.h>
#include <unicode/uchar.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <cstdint>
#include <vector>

#include "base/digest.h"
#include "io/feed/phone_numbers.h"

namespace facetry {
namespace {

/// Returns the code point that starts at `next`, and moves `next` past it.
UChar32 take_point(std::string_view text, std::size_t& next) {
  UChar32 c = 0;
  // NOLINTNEXTLINE(bugprone-inc-dec-in-conditions): inside ICU's macro.
  U8_NEXT_OR_FFFD(reinterpret_cast<const std::uint8_t*>(text.data()), next, text.size(), c);
  return c;
}

/// Returns a character in lower case, with ASCII in place of the other forms of digits, blanks, dashes and
/// signs.
UChar32 plain_form(UChar32 c) {
  if (c < 0x80) return c == '\t' ? ' ' : absl::ascii_tolower(c);
  if (c >= u'！' && c <= u'～') c -= u'！' - u'!';
  if (u_isdigit(c) != 0) return '0' + u_charDigitValue(c);
  if (u_isblank(c) != 0 || u_charType(c) == U_FORMAT_CHAR) return ' ';
  if (u_hasBinaryProperty(c, UCHAR_DASH) != 0 || c == U'ー') return '-';
  return c == U'·' || c == U'•' ? '.' : u_tolower(c);
}

std::string plain_text(std::string_view text) {
  std::string plain(U8_MAX_LENGTH * text.size(), ' ');
  std::size_t size = 0;
  for (std::size_t next = 0; next < text.size();) {
    const UChar32 c = plain_form(take_point(text, next));
    U8_APPEND_UNSAFE(plain, size, c);
  }
  plain.resize(size);
  return plain;
}

bool may_hold_address(std::string_view text) {
  static const RE2 sign(R"((?i)[@＠]|[\[({] ?at ?[\])}]| dot (?:com|net|org))");
  return RE2::PartialMatch(text, sign);
}

bool may_hold_number(std::string_view text) {
  static const RE2 seven_digits(
      R"((?:\p{Nd}[\t ()./\x{A0}\x{AD}\x{B7}\x{2000}-\x{2060}−　ー（）－．／-]*){7})");
  return RE2::PartialMatch(text, seven_digits);
}

std::vector<std::string_view> find_addresses(std::string_view text) {
  // Chinese and Japanese put no blank around an address, so a name is in their scripts or in the others.
  static const RE2 address(fmt::format(
      R"(((?:[{0}\d_][{0}\d_.%+'-]*|{1}+)(?:(?:@| @ ?|@ | ?{2}at{3} ?){4}(?:(?:\.| ?{2}dot{3} ?| dot ){4})*)"
      R"((?:\.| ?{2}dot{3} ?| dot )(?:[{0}]{{2,}}|{1}{{2,}})| at {4} dot (?:com|net|org)\b)))",
      R"(a-z\x{DF}-\x{1FFF})", R"([\x{3040}-\x{D7FF}])", R"([\[({] ?)", R"( ?[\])}])",
      R"((?:[a-z\x{DF}-\x{1FFF}\d-]+|[\x{3040}-\x{D7FF}]+))"));
  // Ratings such as `4K@60Hz.Black` and `2A @ 12V.New` look like addresses.
  static const RE2 rating(R"(@ ?\d[\d.]*\pL{1,4}\.\pL+$|(?: @|@ ) ?\d)");
  static const RE2 usual_domain(R"(\.(?:com|net|org)$)");
  std::vector<std::string_view> addresses;
  re2::StringPiece rest = text;
  for (re2::StringPiece found; RE2::FindAndConsume(&rest, address, &found);) {
    if (!RE2::PartialMatch(found, rating) || RE2::PartialMatch(found, usual_domain))
      addresses.emplace_back(found.data(), found.size());
  }
  return addresses;
}

}  // namespace

std::string mask_contact_details(std::string text) {
  const bool seeks_addresses = may_hold_address(text);
  const bool seeks_numbers = may_hold_number(text);
  if (!seeks_addresses && !seeks_numbers) return text;

  const std::string plain = plain_text(text);
  std::vector<bool> is_hidden(plain.size());
  bool has_details = false;
  const auto hide = [&](const std::vector<std::string_view>& details) {
    has_details = has_details || !details.empty();
    for (const std::string_view detail : details)
      std::fill_n(is_hidden.begin() + (detail.data() - plain.data()), detail.size(), true);
  };
  if (seeks_addresses) hide(find_addresses(plain));
  if (seeks_numbers) hide(find_phone_numbers(plain));
  if (!has_details) return text;

  // The plain text has a code point for each of the original's.
  std::string masked;
  for (std::size_t next = 0, in_plain = 0; next < text.size(); take_point(plain, in_plain)) {
    const std::size_t start = next;
    take_point(text, next);
    masked += is_hidden[in_plain] ? kMask : std::string_view(text).substr(start, next - start);
  }
  return masked;
}

bool has_contact_details(std::string_view text, std::string_view heading) {
  const std::string headed = fmt::format("{}\n{}", heading, text);
  return mask_contact_details(headed) != headed;
}

std::string seller_without_contact_details(std::string seller) {
  if (seller.empty() || !has_contact_details(seller)) return seller;
  return fmt::format("seller-{:.10}", sha256(seller));
}

}  // namespace facetry

#include "catalog/contact_details.h"

#include <re2/re2.h>

#include <algorithm>
#include <array>
#include <span>

namespace facetry {
namespace {

// Each alternative captures the detail itself in one group, apart from the context that it needs.
constexpr int kContactForms = 3;
const RE2& contact_pattern() {
  static const RE2 pattern(
      // An e-mail address.
      R"((?i)([\w.%+-]+@[a-z0-9-]+(?:\.[a-z0-9-]+)*\.[a-z]{2,})\b)"
      // Seven digits or more after a cue.
      R"(|\b(?:call|text|tel|telephone|sms|fax|whatsapp|contact|hotline|(?:phone|mobile|ph) ?[:#]))"
      R"((?:[ .:#!]+(?:us|me|now|today|at|on|or|text|no|number))*[ .:#!]*(\+?\(?\d(?:\)?[ .-]?\(?\d){6,14})\b)"
      // An international or North American number that is no part of a longer code.
      R"(|(?:^|[^\w/#-])(\+\d(?:\)?[ .-]?\(?\d){9,14})"
      R"(|(?:1[ .-])?(?:\([2-9]\d\d\) ?[2-9]\d\d[ .-]|[2-9]\d\d[.-][2-9]\d\d[.-])\d{4})(?:$|[^\w-]))");
  return pattern;
}

bool may_hold_contact_details(std::string_view text) {
  return text.find('@') != std::string_view::npos ||
         std::ranges::count_if(text, [](char c) { return c >= '0' && c <= '9'; }) >= 7;
}

}  // namespace

std::vector<ByteRange> find_contact_details(std::string_view text) {
  std::vector<ByteRange> ranges;
  if (!may_hold_contact_details(text)) return ranges;
  std::array<re2::StringPiece, 1 + kContactForms> groups;
  std::size_t from = 0;
  while (contact_pattern().Match(text, from, text.size(), RE2::UNANCHORED, groups.data(), groups.size())) {
    const auto detail = std::ranges::max(std::span(groups).subspan(1), {}, &re2::StringPiece::size);
    const auto begin = static_cast<std::size_t>(detail.data() - text.data());
    from = begin + detail.size();
    ranges.push_back({begin, from});
  }
  return ranges;
}

std::string mask_contact_details(std::string_view text) {
  std::string masked;
  std::size_t copied = 0;
  for (const auto [begin, end] : find_contact_details(text)) {
    masked += text.substr(copied, begin - copied);
    masked += text.find('@', begin) < end ? "[e-mail]" : "[phone]";
    copied = end;
  }
  return masked.append(text.substr(copied));
}

}  // namespace facetry

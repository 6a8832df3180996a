#include "base/text.h"

#include <fmt/format.h>
#include <unicode/bytestream.h>
#include <unicode/normalizer2.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <array>
#include <ranges>
#include <stdexcept>

namespace facetry {
namespace {

constexpr auto kBlanks =
    std::to_array<std::string_view>({" ", "\t", "\n", "\u00A0", "\u200B", "\u3000", "\uFEFF"});

}  // namespace

std::string_view trim(std::string_view text) {
  for (std::size_t before = 0; before != text.size();) {
    before = text.size();
    for (const std::string_view blank : kBlanks) {
      if (text.starts_with(blank)) text.remove_prefix(blank.size());
      if (text.ends_with(blank)) text.remove_suffix(blank.size());
    }
  }
  return text;
}

std::vector<std::string> split(std::string_view text, char separator) {
  std::vector<std::string> parts;
  for (const auto piece : std::views::split(text, separator)) {
    const std::string_view part = trim({piece.begin(), piece.end()});
    if (!part.empty()) parts.emplace_back(part);
  }
  return parts;
}

std::string one_line(std::string text) {
  std::ranges::replace(text, '\n', ' ');
  return text;
}

std::string fold_case_and_forms(std::string_view text) {
  UErrorCode status = U_ZERO_ERROR;
  std::string folded;
  icu::StringByteSink<std::string> sink(&folded);
  if (const auto* normalizer = icu::Normalizer2::getNFKCCasefoldInstance(status)) {
    normalizer->normalizeUTF8(0, text, sink, nullptr, status);
  }
  if (status > U_ZERO_ERROR) throw std::runtime_error(fmt::format("ICU failed: {}", u_errorName(status)));
  return folded;
}

std::string comparable(std::string_view name) {
  std::string folded = fold_case_and_forms(name);
  std::erase_if(folded, [](char c) { return c == ' ' || c == '\t' || c == '\n'; });
  return folded;
}

std::string column_key(std::string_view name) {
  std::string key = comparable(name);
  std::erase_if(key, [](char c) { return std::string_view("_-.:*()").find(c) != std::string_view::npos; });
  return key;
}

std::string lower_case(std::string_view text) {
  std::string lower;
  return icu::UnicodeString::fromUTF8(text).foldCase().toUTF8String(lower);
}

std::string join_list(std::span<const std::string> parts) { return fmt::to_string(fmt::join(parts, "|")); }

std::string quoted_list(std::span<const std::string> names) {
  return fmt::format("\"{}\"", fmt::join(names, "\", \""));
}

std::string counted(std::size_t count, std::string_view one, std::string_view many) {
  return fmt::format("{} {}", count, count == 1 ? one : many);
}

}  // namespace facetry

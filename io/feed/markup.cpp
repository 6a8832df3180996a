#include "io/feed/markup.h"

#include <absl/strings/ascii.h>
#include <gumbo.h>
#include <re2/re2.h>

#include <algorithm>
#include <array>
#include <memory_resource>
#include <span>

#include "base/text.h"

// The text needs no tree, so tags are only scanned, in linear time. Gumbo never sees one: its tree builder
// aborts on some misnested tags, and its time grows with the square of the nesting.
namespace facetry {
namespace {

constexpr auto kInlineTags =
    std::to_array<std::string_view>({"a", "abbr", "b", "big", "code", "em", "font", "i", "mark", "nobr",
                                     "small", "span", "strong", "sub", "sup", "u", "wbr"});
constexpr auto kHiddenTags =
    std::to_array<std::string_view>({"iframe", "noframes", "script", "style", "template", "title"});

bool is_among(std::string_view name, std::span<const std::string_view> names) {
  return std::ranges::find(names, name) != names.end();
}

// Sellers also write `<S>` and `M<L`, so an opening tag alone counts only if it is a usual one.
bool has_tags(std::string_view text) {
  static const RE2 tag(R"((?i)</[a-z][\w:]*\s*>|<(?:br|hr|p|li|ul|div)\s*/?>|<[a-z]\w*\s+[\w-]+=|<!--)");
  return text.find('<') != std::string_view::npos && RE2::PartialMatch(text, tag);
}

bool has_entities(std::string_view text) {
  static const RE2 entity(R"(&#?\w+;)");
  return text.find('&') != std::string_view::npos && RE2::PartialMatch(text, entity);
}

/// Returns the tag, comment or declaration that the text starts with, if any. One that is cut short runs to
/// the end of the text.
std::string_view leading_tag(std::string_view html) {
  static const RE2 tag(R"((?s)<!--(?:-?>|.*?(?:--!?>|$)))"
                       R"(|</?[A-Za-z](?:=\s*"[^"]*"|=\s*'[^']*'|[^>])*(?:>|$))"
                       R"(|<[!?/][^>]*(?:>|$))",
                       RE2::Latin1);
  re2::StringPiece rest(html);
  RE2::Consume(&rest, tag);
  return html.substr(0, html.size() - rest.size());
}

/// Returns a tag's name in lower case, or nothing for a comment or a declaration.
std::string name_of_tag(std::string_view tag) {
  tag.remove_prefix(tag.starts_with("</") ? 2 : 1);
  if (tag.empty() || !absl::ascii_isalpha(tag.front())) return {};
  std::string name(tag.substr(0, tag.find_first_of(" \t\n\f\r/>")));
  absl::AsciiStrToLower(&name);
  return name;
}

std::string_view from_end_tag(std::string_view html, const std::string& name) {
  return {std::ranges::search(html, "</" + name, {}, absl::ascii_tolower).begin(), html.end()};
}

std::string without_tags(std::string_view html) {
  std::string text;
  while (!html.empty()) {
    const std::string_view tag = html.starts_with('<') ? leading_tag(html) : "";
    if (tag.empty()) {
      const std::string_view words = html.substr(0, html.find('<', 1));
      text += words;
      html.remove_prefix(words.size());
      continue;
    }
    html.remove_prefix(tag.size());
    const std::string name = name_of_tag(tag);
    if (is_among(name, kHiddenTags)) {
      if (!tag.starts_with("</") && !tag.ends_with("/>")) html = from_end_tag(html, name);
    } else if (!name.empty() && !is_among(name, kInlineTags)) {
      text += '\n';
    }
  }
  return text;
}

std::string decode_entities(std::string text) {
  if (text.find('&') == std::string::npos) return text;
  static const RE2 less_than("<");
  static const RE2 overflowing_number(R"((?i)&#(?:0*[1-9]\d{7,}|x0*[1-9a-f][\da-f]{6,});?)");
  RE2::GlobalReplace(&text, less_than, "&lt;");
  RE2::GlobalReplace(&text, overflowing_number, "\uFFFD");

  std::pmr::monotonic_buffer_resource arena;
  GumboOptions options = kGumboDefaultOptions;
  options.userdata = &arena;
  options.allocator = [](void* memory, std::size_t size) {
    return static_cast<std::pmr::memory_resource*>(memory)->allocate(size);
  };
  options.deallocator = [](void* /*memory*/, void* /*block*/) {};
  options.max_errors = 0;
  // The text is the last node, in the body, unless it is blank.
  const GumboNode* node = gumbo_parse_with_options(&options, text.data(), text.size())->root;
  while (node->type == GUMBO_NODE_ELEMENT) {
    const GumboVector& children = node->v.element.children;
    if (children.length == 0) return {};
    node = static_cast<const GumboNode*>(children.data[children.length - 1]);
  }
  return node->v.text.text;
}

std::string collapse_blanks(std::string text) {
  static const RE2 spaces(R"([ \t\x{A0}]{2,}|[\t\x{A0}])");
  static const RE2 breaks(R"( ?\n\s*)");
  RE2::GlobalReplace(&text, spaces, " ");
  RE2::GlobalReplace(&text, breaks, "\n");
  return std::string(trim(text));
}

}  // namespace

std::string strip_markup(std::string_view text) {
  if (has_tags(text)) return collapse_blanks(decode_entities(without_tags(text)));
  return has_entities(text) ? collapse_blanks(decode_entities(std::string(text))) : std::string(text);
}

}  // namespace facetry

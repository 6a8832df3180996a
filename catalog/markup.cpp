#include "catalog/markup.h"

#include <gumbo.h>
#include <re2/re2.h>

#include <algorithm>
#include <array>
#include <memory_resource>
#include <ranges>
#include <span>
#include <vector>

#include "catalog/text.h"

namespace facetry {
namespace {

constexpr std::array kInlineTags = {
    GUMBO_TAG_A,      GUMBO_TAG_ABBR, GUMBO_TAG_B,    GUMBO_TAG_BIG,  GUMBO_TAG_CODE,  GUMBO_TAG_EM,
    GUMBO_TAG_FONT,   GUMBO_TAG_I,    GUMBO_TAG_MARK, GUMBO_TAG_NOBR, GUMBO_TAG_SMALL, GUMBO_TAG_SPAN,
    GUMBO_TAG_STRONG, GUMBO_TAG_SUB,  GUMBO_TAG_SUP,  GUMBO_TAG_U,    GUMBO_TAG_WBR};
constexpr std::array kHiddenTags = {GUMBO_TAG_HEAD, GUMBO_TAG_IFRAME, GUMBO_TAG_SCRIPT, GUMBO_TAG_STYLE};

bool is_among(GumboTag tag, std::span<const GumboTag> tags) { return std::ranges::count(tags, tag) > 0; }

// Sellers also write `<S>` and `M<L`, so an opening tag alone counts only if it is a usual one.
bool has_tags(std::string_view text) {
  static const RE2 tag(R"((?i)</[a-z][\w:]*\s*>|<(?:br|hr|p|li|ul|div)\s*/?>|<[a-z]\w*\s+[\w-]+=|<!--)");
  return text.find('<') != std::string_view::npos && RE2::PartialMatch(text, tag);
}

bool has_entities(std::string_view text) {
  static const RE2 entity(R"(&#?\w+;)");
  return text.find('&') != std::string_view::npos && RE2::PartialMatch(text, entity);
}

// The tree lives in the arena, which spares gumbo's recursive clean-up.
const GumboNode* parse_html(std::string_view html, std::pmr::memory_resource& arena) {
  GumboOptions options = kGumboDefaultOptions;
  options.userdata = &arena;
  options.allocator = [](void* memory, std::size_t size) {
    return static_cast<std::pmr::memory_resource*>(memory)->allocate(size);
  };
  options.deallocator = [](void* /*memory*/, void* /*block*/) {};
  options.max_errors = 0;
  return gumbo_parse_with_options(&options, html.data(), html.size())->root;
}

std::string visible_text(const GumboNode* root) {
  constexpr const GumboNode* kEndOfBlock = nullptr;
  std::string text;
  for (std::vector pending{root}; !pending.empty();) {
    const GumboNode* node = pending.back();
    pending.pop_back();
    if (node == kEndOfBlock) {
      text += '\n';
    } else if (node->type == GUMBO_NODE_TEXT || node->type == GUMBO_NODE_WHITESPACE) {
      text += node->v.text.text;
    } else if (node->type == GUMBO_NODE_ELEMENT && !is_among(node->v.element.tag, kHiddenTags)) {
      const GumboElement& element = node->v.element;
      if (!is_among(element.tag, kInlineTags)) {
        text += '\n';
        pending.push_back(kEndOfBlock);
      }
      for (void* child : std::span(element.children.data, element.children.length) | std::views::reverse) {
        pending.push_back(static_cast<const GumboNode*>(child));
      }
    }
  }
  return text;
}

/// Gumbo's time grows with the square of the nesting, so a long text is parsed a piece at a time.
std::string_view first_tags(std::string_view html) {
  constexpr int kMostTags = 500;
  std::size_t end = 0;
  for (int tags = 0; tags < kMostTags && end != std::string_view::npos; ++tags) end = html.find('<', end + 1);
  return html.substr(0, end);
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
  std::string html(text);
  if (!has_tags(text)) {
    if (!has_entities(text)) return html;
    static const RE2 less_than("<");
    RE2::GlobalReplace(&html, less_than, "&lt;");
  }
  std::string visible;
  for (std::string_view rest = html; !rest.empty();) {
    const std::string_view piece = first_tags(rest);
    std::pmr::monotonic_buffer_resource arena;
    visible += visible_text(parse_html(piece, arena));
    rest.remove_prefix(piece.size());
  }
  return collapse_blanks(std::move(visible));
}

}  // namespace facetry

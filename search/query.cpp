#include "search/query.h"

#include <fmt/format.h>
#include <re2/re2.h>

#include "base/text.h"
#include "facetry/input.h"
#include "io/feed/price.h"

namespace facetry {
namespace {

constexpr std::size_t kLongestQuery = 2000;

void read_prices(const std::string& text, SearchQuery& query) {
  static const RE2 range(R"(([^<>]*?)(?:\.\.|-)([^<>]*)|>=?(.+)|<=?(.+)|(.+))");
  std::array<std::string, 5> parts;
  auto& [from, to, above, below, exactly] = parts;
  RE2::FullMatch(text, range, &from, &to, &above, &below, &exactly);
  const auto price_of = [&](const std::string& bound) -> std::optional<double> {
    if (bound.empty()) return std::nullopt;
    if (const std::optional<double> price = parse_price(number_as_price(bound))) return price;
    throw InputError(
        fmt::format("\"{}\" is no price range. Write price:10..50, price:10.. or price:..50.", text));
  };
  query.narrow_price(price_of(from + above + exactly), price_of(to + below + exactly));
}

}  // namespace

void SearchQuery::narrow_price(std::optional<double> least, std::optional<double> most) {
  if (least) min_price = std::max(*least, min_price.value_or(*least));
  if (most) max_price = std::min(*most, max_price.value_or(*most));
}

SearchQuery parse_query(std::string_view text) {
  if (text.size() > kLongestQuery)
    throw InputError(fmt::format("A query has at most {} bytes. Shorten it.", kLongestQuery));
  // A field's name starts with a letter, so that `1:10` is text. So is the inch mark of `15"`.
  static const RE2 part(
      R"re([\s\p{Z}]*(?:(?:(\pL[\pL\pN_-]*)|["“]([^"“”]+)["”]):[\s\p{Z}]*)?(?:["“]([^"“”]*)(?:["”]|$)|([^\s\p{Z}]+)))re");
  SearchQuery query;
  re2::StringPiece rest(text.data(), text.size());
  for (std::string name, quoted_name, quoted, bare;
       RE2::Consume(&rest, part, &name, &quoted_name, &quoted, &bare);) {
    SearchCondition condition{name + quoted_name, quoted + bare};
    const std::string key = column_key(condition.field);
    if (key == "title") condition.field.clear();
    if (key == "price") {
      read_prices(condition.text, query);
    } else if (key == "category") {
      query.subtrees.push_back(condition.text);
    } else {
      query.conditions.push_back(std::move(condition));
    }
  }
  if (!trim({rest.data(), rest.size()}).empty())
    throw InputError("The query is not UTF-8 text. Type it again.");
  return query;
}

}  // namespace facetry

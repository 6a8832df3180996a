#include "search/query.h"

#include <fmt/format.h>
#include <re2/re2.h>

#include "catalog/input_error.h"
#include "catalog/price.h"
#include "catalog/table.h"
#include "catalog/text.h"

namespace facetry::search {
namespace {

constexpr std::size_t kLongestQuery = 2000;

void read_prices(const std::string& text, Query& query) {
  static const RE2 range(R"(([^<>]*?)(?:\.\.|-)([^<>]*)|>=?(.+)|<=?(.+)|(.+))");
  std::array<std::string, 5> parts;
  auto& [from, to, above, below, exactly] = parts;
  RE2::FullMatch(text, range, &from, &to, &above, &below, &exactly);
  const auto price_of = [&](const std::string& bound, std::optional<double>& price) {
    if (bound.empty()) return;
    price = parse_price(number_as_price(bound));
    if (!price)
      throw InputError(
          fmt::format("\"{}\" is no price range. Write price:10..50, price:10.. or price:..50.", text));
  };
  price_of(from + above + exactly, query.min_price);
  price_of(to + below + exactly, query.max_price);
}

}  // namespace

Query parse_query(std::string_view text) {
  if (text.size() > kLongestQuery)
    throw InputError(fmt::format("A query has at most {} bytes. Shorten it.", kLongestQuery));
  // A field's name starts with a letter, so that `1:10` is text. So is the inch mark of `15"`.
  static const RE2 part(
      R"re([\s\p{Z}]*(?:(?:(\pL[\pL\pN_-]*)|["“]([^"“”]+)["”]):[\s\p{Z}]*)?(?:["“]([^"“”]*)(?:["”]|$)|([^\s\p{Z}]+)))re");
  Query query;
  re2::StringPiece rest(text.data(), text.size());
  for (std::string name, quoted_name, quoted, bare;
       RE2::Consume(&rest, part, &name, &quoted_name, &quoted, &bare);) {
    Condition condition{name + quoted_name, quoted + bare};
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

}  // namespace facetry::search

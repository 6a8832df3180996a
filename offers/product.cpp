#include "offers/product.h"

#include <algorithm>

#include "catalog/category_path.h"

namespace facetry::offers {

using tagging::Feature;
using tagging::feature;

Product product_of_category(std::string_view category, tagging::WordBook& book, const AudienceRules& rules) {
  Product product{std::nullopt, "", {feature("category", tagging::hash_of(CategoryPath(category).key()))}};
  for (const std::string& level : levels_of(category)) {
    if (const auto audience = rules.rule({book.read(level), {}}, book).audience)
      product = {audience, "category " + level, product.features};
  }
  return product;
}

Product product_of(const Product& category, const tagging::Tagged& tagged, const tagging::WordBook& book,
                   const AudienceRules& rules) {
  Product product = category;
  if (tagged.lines.empty()) return product;
  const tagging::Line& title = tagged.lines.front();
  const Feature shelf = category.features.front();
  const Ruling ruling = rules.rule(tagged, book);
  if (ruling.audience) product = {ruling.audience, "", category.features};
  for (const tagging::Segment& phrase : ruling.phrases)
    product.ruling.append(product.ruling.empty() ? "" : ", ").append(title.text(phrase));

  // Taking out the ruling words changes the parse, so the features rest on places and not on types.
  std::vector<Feature> words;
  for (int t = 0; t < title.size(); ++t) {
    const auto holds_it = [&](const tagging::Segment& phrase) { return phrase.overlaps({t, t + 1}); };
    if (std::ranges::none_of(ruling.phrases, holds_it)) words.push_back(book[title.words[t]].key);
  }
  if (words.empty()) return product;
  for (std::size_t i = 0; i < words.size(); ++i) {
    product.features.push_back(words[i]);
    product.features.push_back(feature("in category", shelf, words[i]));
    product.features.push_back(feature("pair", i > 0 ? words[i - 1] : 0, words[i]));
  }
  product.features.push_back(feature("first and last", words.front(), words.back()));
  return product;
}

}  // namespace facetry::offers

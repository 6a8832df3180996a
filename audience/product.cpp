#include "audience/product.h"

#include <algorithm>

#include "catalog/category_path.h"

namespace facetry {

Product product_of_category(std::string_view category, WordFeatureCache& word_cache,
                            const AudienceRules& rules) {
  Product product{std::nullopt, "", {feature("category", hash_of(CategoryPath(category).key()))}};
  for (const std::string& level : levels_of(category)) {
    if (const auto audience = rules.rule({word_cache.read(level), {}}, word_cache).audience)
      product = {audience, "category " + level, product.features};
  }
  return product;
}

Product product_of(const Product& category, const Tagged& tagged, const WordFeatureCache& word_cache,
                   const AudienceRules& rules) {
  Product product = category;
  if (tagged.lines.empty()) return product;
  const Line& title = tagged.lines.front();
  const Feature category_feature = category.features.front();
  const RuleMatch match = rules.rule(tagged, word_cache);
  if (match.audience) product = {match.audience, "", category.features};
  for (const Segment& phrase : match.phrases)
    product.match.append(product.match.empty() ? "" : ", ").append(title.text(phrase));

  // Taking out the ruling words changes the parse, so the features rest on places and not on types.
  std::vector<Feature> words;
  for (int t = 0; t < title.size(); ++t) {
    const auto holds_it = [&](const Segment& phrase) { return phrase.overlaps({t, t + 1}); };
    if (std::ranges::none_of(match.phrases, holds_it)) words.push_back(word_cache[title.words[t]].key);
  }
  if (words.empty()) return product;
  for (std::size_t i = 0; i < words.size(); ++i) {
    product.features.push_back(words[i]);
    product.features.push_back(feature("in category", category_feature, words[i]));
    product.features.push_back(feature("pair", i > 0 ? words[i - 1] : 0, words[i]));
  }
  product.features.push_back(feature("first and last", words.front(), words.back()));
  return product;
}

}  // namespace facetry

#include "offers/offer.h"

#include <algorithm>

#include "base/text.h"
#include "io/feed/price.h"
#include "keywords/words/code_points.h"

namespace facetry {
namespace {

/// Returns the label of each title token's built-in type.
std::vector<int> types_of(const Tagged& tagged) {
  std::vector<int> types(tagged.lines.front().size(), kOutside);
  for (const Mention& mention : tagged.mentions) {
    if (mention.is_built_in && mention.line == 0 && !mention.is(TitleType::central_phrase))
      std::fill(types.begin() + mention.segment.start, types.begin() + mention.segment.end,
                mention.segment.label);
  }
  return types;
}

/// Returns the mention that starts at this token if it is a synonym of a taxonomy value, or else null.
const Mention* synonym_at(const Tagged& tagged, int token) {
  const auto found = std::ranges::find_if(tagged.mentions, [&](const Mention& one) {
    return !one.is_built_in && one.line == 0 && one.segment.start == token &&
           comparable(one.value) != comparable(one.text);
  });
  return found == tagged.mentions.end() ? nullptr : &*found;
}

std::vector<OfferWord> words_of(const Tagged& tagged, std::span<const int> types,
                                const WordFeatureCache& word_cache) {
  const Line& title = tagged.lines.front();
  const auto word_at = [&](int t) -> const Word& { return word_cache.vocabulary()[title.words[t]]; };
  std::vector<OfferWord> words;
  for (int t = 0; t < title.size(); ++t) {
    if (const Mention* synonym = synonym_at(tagged, t); synonym != nullptr && !word_at(t).has_digit) {
      for (std::string& part : split(fold(synonym->value), ' ')) words.push_back({std::move(part), types[t]});
      t = synonym->segment.end - 1;
      continue;
    }
    const Word& word = word_at(t);
    if (word.function == Function::connector || is_price(word.text)) continue;
    OfferWord next{word.key, types[t], false, !divides(title.tokens[t].boundary)};
    const bool has_next = t + 1 < title.size() && !divides(title.tokens[t + 1].boundary);
    if (word.is_number && has_next && word_at(t + 1).unit) {
      next.has_unit = true;
      next.text += word_at(++t).unit->symbol;
    } else if (has_next && title.tokens[t + 1].boundary == TokenBoundary::glued) {
      next.text += word_at(++t).text;
    }
    words.push_back(std::move(next));
  }
  return words;
}

}  // namespace

Offer offer_of(const Listing& listing, const Tagged& tagged, const WordFeatureCache& word_cache,
               const AudienceRules& rules) {
  Offer offer;
  offer.seller = listing.seller.empty() ? 0 : hash_of(listing.seller);
  offer.price = parse_price(listing.price);
  if (tagged.lines.empty() || !tagged.lines.front().is_title) return offer;
  const std::vector<int> types = types_of(tagged);
  offer.words = words_of(tagged, types, word_cache);
  offer.specifics = specifics_of(tagged.lines.front(), types, word_cache);
  offer.audience = rules.rule(tagged, word_cache).audience;
  offer.is_accessory = tagged.is_accessory();
  if (const Mention* product = tagged.surest(TitleType::product_category)) offer.kind = product->value;
  if (tagged.own_brand) {
    offer.brand = word_cache.vocabulary()[tagged.own_brand->words.front()].key;
    offer.words.insert(offer.words.begin(), {offer.brand, title_label(TitleType::brand)});
  } else if (const Mention* brand = tagged.surest(TitleType::brand)) {
    offer.brand = word_cache.vocabulary()[tagged.lines[brand->line].words[brand->segment.start]].key;
  }
  return offer;
}

}  // namespace facetry

#include "offers/offer.h"

#include <algorithm>

#include "catalog/price.h"
#include "catalog/text.h"
#include "keywords/code_points.h"

namespace facetry::offers {
namespace {

using tagging::Mention;

/// By token.
std::vector<int> types_of(const tagging::Tagged& tagged) {
  std::vector<int> types(tagged.lines.front().size(), tagging::kOutside);
  for (const Mention& mention : tagged.mentions) {
    if (mention.is_built_in && mention.line == 0 && !mention.is(tagging::central_phrase))
      std::fill(types.begin() + mention.segment.start, types.begin() + mention.segment.end,
                mention.segment.label);
  }
  return types;
}

/// A synonym in the taxonomy that starts at this token.
const Mention* synonym_at(const tagging::Tagged& tagged, int token) {
  const auto found = std::ranges::find_if(tagged.mentions, [&](const Mention& one) {
    return !one.is_built_in && one.line == 0 && one.segment.start == token &&
           comparable(one.value) != comparable(one.text);
  });
  return found == tagged.mentions.end() ? nullptr : &*found;
}

std::vector<OfferWord> words_of(const tagging::Tagged& tagged, std::span<const int> types,
                                const tagging::WordBook& book) {
  const tagging::Line& title = tagged.lines.front();
  const auto word_at = [&](int t) -> const Word& { return book.vocabulary()[title.words[t]]; };
  std::vector<OfferWord> words;
  for (int t = 0; t < title.size(); ++t) {
    if (const Mention* synonym = synonym_at(tagged, t); synonym != nullptr && !word_at(t).has_digit) {
      for (std::string& part : split(fold(synonym->value), ' ')) words.push_back({std::move(part), types[t]});
      t = synonym->segment.end - 1;
      continue;
    }
    const Word& word = word_at(t);
    if (word.function == Function::connector || is_price(word.text)) continue;
    OfferWord next{word.key, types[t], false, !divides(title.tokens[t].joint)};
    const bool has_next = t + 1 < title.size() && !divides(title.tokens[t + 1].joint);
    if (word.is_number && has_next && word_at(t + 1).unit) {
      next.has_unit = true;
      next.text += word_at(++t).unit->symbol;
    } else if (has_next && title.tokens[t + 1].joint == Joint::glued) {
      next.text += word_at(++t).text;
    }
    words.push_back(std::move(next));
  }
  return words;
}

}  // namespace

Offer offer_of(const Listing& listing, const tagging::Tagged& tagged, const tagging::WordBook& book,
               const AudienceRules& rules) {
  Offer offer;
  offer.seller = listing.seller.empty() ? 0 : tagging::hash_of(listing.seller);
  offer.price = parse_price(listing.price);
  if (tagged.lines.empty() || !tagged.lines.front().is_title) return offer;
  const std::vector<int> types = types_of(tagged);
  offer.words = words_of(tagged, types, book);
  offer.specifics = specifics_of(tagged.lines.front(), types, book);
  offer.audience = rules.rule(tagged, book).audience;
  offer.is_accessory = tagged.is_accessory();
  if (const Mention* product = tagged.surest(tagging::product_category)) offer.kind = product->value;
  if (tagged.own_brand) {
    offer.brand = book.vocabulary()[tagged.own_brand->words.front()].key;
    offer.words.insert(offer.words.begin(), {offer.brand, tagging::brand});
  } else if (const Mention* brand = tagged.surest(tagging::brand)) {
    offer.brand = book.vocabulary()[tagged.lines[brand->line].words[brand->segment.start]].key;
  }
  return offer;
}

}  // namespace facetry::offers

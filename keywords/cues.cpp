#include "keywords/cues.h"

#include <unicode/uchar.h>

#include <absl/container/flat_hash_set.h>
#include <array>

#include "catalog/table.h"
#include "keywords/code_points.h"

namespace facetry {

Function function_of(std::string_view folded_word) {
  static const absl::flat_hash_set<std::string_view> connectors{
      "&",   "+",    "and",   "or",   "with", "of",  "by",   "to",   "from", "for",  "at",  "the",
      "but", "that", "which", "this", "are",  "was", "has",  "have", "its",  "your", "und", "oder",
      "mit", "fur",  "von",   "avec", "pour", "et",  "para", "con",  "и",    "для",  "的",  "和"};
  static const absl::flat_hash_set<std::string_view> particles{
      "a",   "an",  "in",  "on",  "is",  "it",  "as",  "up",  "off", "out", "over",
      "no",  "not", "non", "per", "w",   "all", "any", "may", "can", "be",  "we",
      "you", "my",  "our", "der", "die", "das", "de",  "la",  "le"};
  if (connectors.contains(folded_word)) return Function::connector;
  return particles.contains(folded_word) ? Function::particle : Function::content;
}

Cue cue_of(std::string_view folded_word) {
  static const absl::flat_hash_set<std::string_view> fits{"for",           "fit",      "fits",  "compatible",
                                                          "compatibility", "replaces", "suits", "works",
                                                          "fur",           "pour",     "para",  "для"};
  static const absl::flat_hash_set<std::string_view> extras{"with", "w",   "includes", "including", "incl",
                                                            "inc",  "mit", "avec",     "con"};
  if (fits.contains(folded_word)) return Cue::fit;
  return extras.contains(folded_word) ? Cue::extra : Cue::none;
}

bool is_brand_type(std::string_view name) {
  static const absl::flat_hash_set<std::string> names{"brand", "brands", "brandname",  "manufacturer",
                                                      "maker", "marke",  "hersteller", "marque",
                                                      "marca", "merk",   "бренд",      "品牌"};
  return names.contains(column_key(name));
}

std::span<const std::string_view> selling_talk() {
  static constexpr auto kPhrases = std::to_array<std::string_view>({
      "free shipping",
      "free ship",
      "fast shipping",
      "fast ship",
      "ships fast",
      "ships free",
      "ships today",
      "same day shipping",
      "worldwide shipping",
      "free delivery",
      "fast delivery",
      "next day delivery",
      "free postage",
      "free p&p",
      "free s&h",
      "free returns",
      "fast dispatch",
      "local pickup",
      "pickup only",
      "collection only",
      "l@@k",
      "wow",
      "must see",
      "must go",
      "don't miss",
      "hurry",
      "buy now",
      "buy it now",
      "order now",
      "best offer",
      "make an offer",
      "obo",
      "no reserve",
      "best price",
      "great price",
      "low price",
      "lowest price",
      "price drop",
      "great deal",
      "best deal",
      "hot deal",
      "bargain",
      "cheap",
      "hot sale",
      "on sale",
      "for sale",
      "sale",
      "best seller",
      "top seller",
      "us seller",
      "usa seller",
      "uk seller",
      "in stock",
      "limited time",
      "money back",
      "satisfaction guaranteed",
      "thanks for looking",
      "call now",
      "call me",
      "text me",
      "message me",
      "contact us",
      "versandkostenfrei",
      "kostenloser versand",
      "livraison gratuite",
      "envío gratis",
      "包邮",
  });
  return kPhrases;
}

bool is_price(std::string_view word) {
  if (word.empty() || static_cast<unsigned char>(word[0]) <= 0x7F) return word.starts_with('$');
  return u_charType(static_cast<UChar32>(decode(word).values[0])) == U_CURRENCY_SYMBOL;
}

}  // namespace facetry

#include "tagging/title_types.h"

#include <map>
#include <set>

#include "catalog/table.h"
#include "keywords/cues.h"

namespace facetry::tagging {

bool is_accessory(std::string_view product) {
  static const std::set<std::string_view> heads{
      "adapter", "armband", "band",  "battery", "bracket",   "bumper", "cable",       "cartridge",
      "case",    "charger", "cord",  "cover",   "cradle",    "dock",   "filter",      "glass",
      "holder",  "holster", "mount", "pouch",   "protector", "refill", "replacement", "skin",
      "sleeve",  "stand",   "strap", "stylus",  "tripod"};
  return heads.contains(product.substr(product.find_last_of(" -") + 1));
}

bool is_device(std::string_view noun) {
  static const std::set<std::string_view> nouns{"camera",     "cellphone", "computer",   "laptop",
                                                "mobile",     "phone",     "printer",    "smartphone",
                                                "smartwatch", "tablet",    "television", "tv"};
  return nouns.contains(noun);
}

std::optional<TitleType> twin_of(std::string_view attribute_type) {
  static const std::map<std::string, TitleType> twins{{"productline", product_line},
                                                      {"series", product_line},
                                                      {"model", model},
                                                      {"modelnumber", model},
                                                      {"mpn", model},
                                                      {"partnumber", model},
                                                      {"producttype", product_category},
                                                      {"productcategory", product_category},
                                                      {"application", application},
                                                      {"compatiblemodel", application},
                                                      {"compatibledevice", application},
                                                      {"compatiblewith", application},
                                                      {"fitment", application}};
  if (is_brand_type(attribute_type)) return brand;
  const auto found = twins.find(column_key(attribute_type));
  return found == twins.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace facetry::tagging

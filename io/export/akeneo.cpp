#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>
#include <map>
#include <set>

#include "base/digest.h"
#include "base/text.h"
#include "io/export/exports.h"

namespace facetry {
namespace {

/// Returns the team's id if Akeneo allows it as a code, and otherwise a code made from the name. A name that
/// a code cannot spell gets a digest, so that `3-5`, `3.5` and `3+` stay apart.
std::string code_of(const std::string& id, const std::string& name) {
  static const RE2 allowed("\\w{1,100}");
  static const RE2 plain_words("[a-z0-9]+(?: [a-z0-9]+)*");
  static const RE2 others("[^a-z0-9]+");
  if (RE2::FullMatch(id, allowed)) return id;
  constexpr std::size_t kLongestStem = 90;
  const std::string lower = lower_case(name);
  std::string stem = lower;
  RE2::GlobalReplace(&stem, others, " ");
  stem = trim(stem).substr(0, kLongestStem);
  std::ranges::replace(stem, ' ', '_');
  if (lower.size() <= kLongestStem && RE2::FullMatch(lower, plain_words)) return stem;
  // No plain name has two underscores in a row.
  return fmt::format("{}__{:.8}", stem.empty() ? "x" : stem, sha256(lower));
}

}  // namespace

Grid akeneo_options(const Taxonomy& taxonomy, std::string_view locale) {
  // Akeneo shares an attribute and its options between all categories, so an id in one row applies to them
  // all.
  std::map<std::string, std::string> type_ids;
  for (const auto& [path, branch] : taxonomy.branches) {
    for (const Taxonomy::Entry& entry : branch.entries) {
      if (!entry.type_id.empty()) type_ids.emplace(comparable(entry.attribute_type), entry.type_id);
    }
  }
  std::map<std::string, std::vector<KnownValue>> attributes;
  for (const auto& [path, branch] : taxonomy.branches) {
    for (const AttributeType& type : branch.types()) {
      const std::string code =
          code_of(type.id.empty() ? type_ids[comparable(type.name)] : type.id, type.name);
      std::ranges::copy(type.values, std::back_inserter(attributes[code]));
    }
  }

  Grid rows{{"code", fmt::format("label-{}", locale), "attribute", "sort_order"}};
  for (auto& [attribute, values] : attributes) {
    std::ranges::stable_partition(values, [](const KnownValue& value) { return !value.id.empty(); });
    std::set<std::string> labels;
    std::set<std::string> codes;
    for (const KnownValue& value : values) {
      std::string code = code_of(value.id, value.text);
      const bool is_new_label = labels.insert(lower_case(value.text)).second;
      if (!is_new_label && (value.id.empty() || codes.contains(lower_case(code)))) continue;
      if (codes.contains(lower_case(code)))
        code = code_of("", value.text + '!');  // Another value has this code.
      codes.insert(lower_case(code));
      rows.push_back({code, value.text, attribute, std::to_string(codes.size())});
    }
  }
  return rows;
}

}  // namespace facetry

#include <nlohmann/json.hpp>

#include <algorithm>

#include "base/text.h"
#include "io/export/exports.h"

namespace facetry {
namespace {

using Json = nlohmann::ordered_json;

std::string policy_name(Policy policy) {
  return std::string(kPolicyNames.at(static_cast<std::size_t>(policy)));
}

}  // namespace

Grid taxonomy_table(const Taxonomy& taxonomy) {
  Grid rows{
      {"category", "attribute_type", "value", "synonyms", "policy", "category_id", "type_id", "value_id"}};
  for (const auto& [path, branch] : taxonomy.branches) {
    for (const auto& [type, value, policy, type_id] : branch.entries) {
      rows.push_back({branch.name, type, value.text, join_list(value.synonyms),
                      policy ? policy_name(*policy) : "", branch.id, type_id, value.id});
    }
  }
  return rows;
}

std::string taxonomy_json(const Taxonomy& taxonomy) {
  Json categories = Json::array();
  for (const auto& [path, branch] : taxonomy.branches) {
    Json types = Json::array();
    for (const AttributeType& type : branch.types()) {
      Json values = Json::array();
      for (const auto& [text, synonyms, id] : type.values)
        values.push_back({{"value", text}, {"id", id}, {"synonyms", synonyms}});
      const bool has_policy = std::ranges::any_of(branch.entries, [&](const Taxonomy::Entry& entry) {
        return entry.policy && comparable(entry.attribute_type) == comparable(type.name);
      });
      types.push_back({{"name", type.name},
                       {"id", type.id},
                       {"policy", has_policy ? policy_name(type.policy) : ""},
                       {"values", values}});
    }
    categories.push_back({{"category", branch.name}, {"id", branch.id}, {"attribute_types", types}});
  }
  return Json{{"format", kTaxonomyJsonFormat}, {"categories", categories}}.dump(2) + '\n';
}

Grid changes_table(std::span<const Change> changes) {
  Grid rows{{"change", "category", "attribute_type", "value", "synonyms", "category_id", "type_id",
             "value_id", "approved_by", "approved_at", "sheet"}};
  for (const auto& [what, category, category_id, type, type_id, value, by, at, sheet] : changes) {
    rows.push_back({what, category, type, value.text, join_list(value.synonyms), category_id, type_id,
                    value.id, by, at, sheet});
  }
  return rows;
}

std::string table_json(const Grid& table) {
  Json objects = Json::array();
  for (const std::vector<std::string>& row : std::span(table).subspan(1)) {
    Json& object = objects.emplace_back();
    for (std::size_t i = 0; i < row.size(); ++i) object[table.front()[i]] = row[i];
  }
  return objects.dump(2) + '\n';
}

}  // namespace facetry

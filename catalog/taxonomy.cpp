#include "catalog/taxonomy.h"

#include <algorithm>
#include <set>
#include <unordered_map>

#include "base/text.h"

namespace facetry {
namespace {

/// Gathers entries into types, merging those that are given twice.
class TypeCollector {
 public:
  void add(const Taxonomy::Entry& entry) {
    const auto [type_place, is_new_type] = places_.try_emplace(comparable(entry.attribute_type));
    Places& places = type_place->second;
    if (is_new_type) {
      places.type = types_.size();
      types_.push_back({entry.attribute_type, {}});
    }
    AttributeType& type = types_[places.type];
    type.policy = entry.policy.value_or(type.policy);
    if (!entry.type_id.empty()) type.id = entry.type_id;
    if (entry.value.text.empty()) return;
    std::vector<KnownValue>& values = type.values;
    const auto [value_place, is_new_value] = places.values.try_emplace(entry.value.text, values.size());
    if (is_new_value) values.push_back({entry.value.text, {}, entry.value.id});
    std::vector<std::string>& synonyms = values[value_place->second].synonyms;
    for (const std::string& synonym : entry.value.synonyms) {
      if (std::ranges::count(synonyms, synonym) == 0) synonyms.push_back(synonym);
    }
  }

  std::vector<AttributeType> types() && { return std::move(types_); }

 private:
  struct Places {
    std::size_t type = 0;
    std::unordered_map<std::string, std::size_t> values;
  };

  std::vector<AttributeType> types_;
  std::unordered_map<std::string, Places> places_;
};

}  // namespace

std::vector<AttributeType> Taxonomy::Branch::types() const {
  TypeCollector collector;
  for (const Entry& entry : entries) collector.add(entry);
  return std::move(collector).types();
}

void Taxonomy::add(std::string_view category, std::string_view category_id, Entry entry) {
  Branch& branch = branches[CategoryPath(category)];
  if (branch.entries.empty()) branch.name = category;
  if (branch.id.empty()) branch.id = category_id;
  branch.entries.push_back(std::move(entry));
}

void Taxonomy::add(const Taxonomy& other) {
  for (const auto& [path, branch] : other.branches) {
    for (const Entry& entry : branch.entries) add(branch.name, branch.id, entry);
  }
}

std::vector<AttributeType> Taxonomy::types_of(const CategoryPath& category) const {
  return types_of({&category, 1});
}

std::vector<AttributeType> Taxonomy::types_of(std::span<const CategoryPath> categories) const {
  std::set<CategoryPath> paths;
  for (const CategoryPath& category : categories)
    std::ranges::move(category.lineage(), std::inserter(paths, paths.end()));
  TypeCollector collector;
  for (const CategoryPath& path : paths) {
    if (const auto branch = branches.find(path); branch != branches.end()) {
      for (const Entry& entry : branch->second.entries) collector.add(entry);
    }
  }
  return std::move(collector).types();
}

}  // namespace facetry

#include <fmt/format.h>
#include <pugixml.hpp>

#include <algorithm>
#include <map>
#include <sstream>

#include "base/text.h"
#include "io/table/limits.h"
#include "io/table/records.h"

namespace facetry {
namespace {

std::string local_name(pugi::xml_node node) {
  const std::string_view name = node.name();
  return std::string(name.substr(name.find(':') + 1));
}

bool is_element(pugi::xml_node node) { return node.type() == pugi::node_element; }

bool has_fields(pugi::xml_node node) {
  return is_element(node) &&
         (!node.find_child(is_element).empty() || (!node.first_attribute().empty() && node.text().empty()));
}

/// Groups the elements that have fields by their name, skipping any that lies inside another of the same
/// name.
class ElementCensus : public pugi::xml_tree_walker {
 public:
  bool for_each(pugi::xml_node& node) override {
    lineage_.resize(depth());
    lineage_.push_back(lower_case(local_name(node)));
    if (has_fields(node) && std::ranges::count(lineage_, lineage_.back()) == 1)
      groups_.try_emplace(lineage_.back(), depth()).first->second.elements.push_back(node);
    return depth() <= kDeepestNesting;
  }

  /// Returns the elements that are most likely the records. The outermost that repeat beat the commonest,
  /// because a product's pictures outnumber the products.
  [[nodiscard]] std::vector<pugi::xml_node> records() const {
    const auto rank = [](const auto& entry) {
      const auto& [name, group] = entry;
      const bool is_named_so = name == "item" || name == "entry" || name == "product";
      return std::tuple(is_named_so, is_named_so || group.elements.size() > 1, -group.depth,
                        group.elements.size());
    };
    return groups_.empty() ? std::vector<pugi::xml_node>()
                           : std::ranges::max_element(groups_, {}, rank)->second.elements;
  }

 private:
  struct Group {
    explicit Group(int first_depth) : depth(first_depth) {}

    int depth;
    std::vector<pugi::xml_node> elements;
  };

  std::vector<std::string> lineage_;
  std::map<std::string, Group> groups_;
};

/// Returns a field's text, including any markup that was written into it unescaped.
std::string text_within(pugi::xml_node field) {
  const bool has_markup = !field.find_child(is_element).empty();
  std::ostringstream text;
  for (const pugi::xml_node part : field.children()) {
    if (has_markup) {
      part.print(text, "", pugi::format_raw);
    } else {
      text << part.value();
    }
  }
  return std::move(text).str();
}

void add_elements(pugi::xml_node record, const std::string& prefix, RecordCollector& records) {
  for (const pugi::xml_node field : record.children()) {
    if (!is_element(field)) continue;
    const std::string name = prefix + local_name(field);
    const std::string key = column_key(name);
    const bool is_prose =
        key.ends_with("description") || key == "summary" || key == "content" || key == "title";
    if (!is_prose && !field.find_child(is_element).empty()) {
      add_elements(field, name + '.', records);
    } else if (!records.has(name)) {  // Of several product types, the first is the main one.
      records.add(name, text_within(field));
    }
  }
}

}  // namespace

void read_xml(std::string_view text, Table& table) {
  pugi::xml_document document;
  const pugi::xml_parse_result result =
      document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
  if (!result) {
    table.reject(
        {}, fmt::format("it is cut short, or is no valid XML: {} in line {}. Export it again.",
                        result.description(), 1 + std::ranges::count(text.substr(0, result.offset), '\n')));
  }
  ElementCensus census;
  if (!document.traverse(census))
    table.reject({}, fmt::format("it is nested over {} deep. Export flatter records.", kDeepestNesting));

  RecordCollector records(table);
  for (int number = 0; const pugi::xml_node record : census.records()) {
    records.start_record(++number);
    add_elements(record, "", records);
    for (const pugi::xml_attribute attribute : record.attributes()) {
      if (!records.has(attribute.name())) records.add(attribute.name(), attribute.value());
    }
  }
  records.finish();
}

}  // namespace facetry

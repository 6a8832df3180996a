#include <fmt/format.h>
#include <simdjson.h>

#include <algorithm>
#include <set>

#include "catalog/exports.h"
#include "catalog/limits.h"
#include "catalog/records.h"
#include "catalog/text.h"

namespace facetry {
namespace {

namespace dom = simdjson::dom;

void add_fields(dom::element value, const std::string& name, RecordCollector& records,
                bool is_listed = false) {
  if (value.is_object()) {
    for (const auto [key, field] : dom::object(value))
      add_fields(field, name.empty() ? std::string(key) : fmt::format("{}.{}", name, key), records,
                 is_listed);
  } else if (value.is_array()) {
    for (const dom::element item : dom::array(value)) {
      add_fields(item, name, records, true);
      if (item.is_array()) break;  // A list of category paths, of which the first is the main one.
    }
  } else if (value.is_string()) {
    std::string text{std::string_view(value)};
    std::erase_if(text, [](char c) { return c == '\r' || c == '\0'; });
    records.add(name, text, is_listed);
  } else if (value.type() == dom::element_type::DOUBLE) {
    records.add(name, fmt::to_string(double(value)), is_listed);
  } else {
    records.add(name, value.is_null() ? "" : simdjson::minify(value), is_listed);
  }
}

/// Finds the array that holds a document's records.
class RecordSearch {
 public:
  explicit RecordSearch(const ColumnNames& expected) {
    for (const std::string& name : expected) keys_.insert(column_key(name));
  }

  [[nodiscard]] std::size_t expected_fields(dom::element record) const {
    if (!record.is_object()) return 0;
    std::size_t count = 0;
    for (const auto [key, field] : dom::object(record)) count += keys_.count(column_key(key));
    return count;
  }

  void look_in(dom::element value) {
    if (value.is_object()) {
      for (const auto [key, field] : dom::object(value)) look_in(field);
    } else if (dom::element first;
               value.is_array() && value.at(0).get(first) == simdjson::SUCCESS && first.is_object()) {
      const std::pair evidence(expected_fields(first) > 0, dom::array(value).size());
      if (evidence > best_) std::tie(best_, found) = std::pair(evidence, dom::array(value));
    }
  }

  std::optional<dom::array> found;

 private:
  std::set<std::string> keys_;
  std::pair<bool, std::size_t> best_;
};

/// The rows of `taxonomy_json`: one for each value, or for a type without any.
void add_exported_taxonomy(dom::element root, RecordCollector& records, const Table& table) {
  if (std::int64_t(root["format"]) > kTaxonomyJsonFormat)
    table.reject({}, "it is from a later version of facetry. Use that version, or export it as CSV.");
  int number = 0;
  const auto add = [&](const char* name, simdjson::simdjson_result<dom::element> field) {
    if (field.error() == simdjson::SUCCESS) add_fields(field.value(), name, records);
  };
  for (const dom::element category : dom::array(root["categories"])) {
    for (const dom::element type : dom::array(category["attribute_types"])) {
      const auto start_row = [&] {
        records.start_record(++number);
        add("category", category["category"]);
        add("category_id", category["id"]);
        add("attribute_type", type["name"]);
        add("type_id", type["id"]);
        add("policy", type["policy"]);
        records.add("value", "");
      };
      if (dom::array(type["values"]).size() == 0) start_row();
      for (const dom::element value : dom::array(type["values"])) {
        start_row();
        add("value", value["value"]);
        add("value_id", value["id"]);
        add("synonyms", value["synonyms"]);
      }
    }
  }
}

class JsonReader {
 public:
  JsonReader(std::string_view text, Table& table) : text_(text), table_(&table), records_(table) {
    if (parser_.allocate(0, kDeepestNesting + 1) != simdjson::SUCCESS) throw std::bad_alloc();
  }

  /// Whether the first line is a record, and not the whole or the start of a document.
  bool has_lines() {
    const std::string_view text = trim(text_);
    const std::size_t end = text.find('\n');
    if (end == std::string_view::npos) return table_->path.string().find(".jsonl") != std::string::npos;
    return end <= kLargestRow && parser_.parse(text.data(), end).is_object();
  }

  void read_lines() {
    int number = 0;
    for (std::string_view rest = text_; !rest.empty();) {
      const std::string_view line = rest.substr(0, rest.find('\n'));
      rest.remove_prefix(std::min(rest.size(), line.size() + 1));
      ++number;
      table_->check_limits({number, {}}, line.size(), 0);
      if (!trim(line).empty()) add_record(parse(line, number), number);
    }
    records_.finish();
  }

  void read_document(const ColumnNames& expected) {
    const dom::element root = parse(text_, 0);
    RecordSearch search(expected);
    search.look_in(root);
    if (root["format"].is_int64() && root.at_pointer("/categories/0/attribute_types").is_array()) {
      add_exported_taxonomy(root, records_, *table_);
    } else if (root.is_array() ||
               (search.found && (search.expected_fields(root) < 2 || search.found->size() > 1))) {
      for (int number = 0; const dom::element record : root.is_array() ? dom::array(root) : *search.found)
        add_record(record, ++number);
    } else {
      add_record(root, 1);
    }
    records_.finish();
  }

 private:
  dom::element parse(std::string_view json, int number) {
    json = trim(json);
    const simdjson::simdjson_result<dom::element> result = parser_.parse(json.data(), json.size());
    if (result.error() == simdjson::DEPTH_ERROR)
      table_->reject({number, {}},
                     fmt::format("it is nested over {} deep. Export flatter records.", kDeepestNesting));
    if (result.error() != simdjson::SUCCESS) {
      table_->reject({number, {}}, fmt::format("it is cut short, or is no valid JSON ({}). Export it again.",
                                               simdjson::error_message(result.error())));
    }
    return result.value_unsafe();
  }

  void add_record(dom::element record, int number) {
    if (!record.is_object())
      table_->reject({number, {}}, R"(it is no object. Write each row as {"title": "..."}.)");
    records_.start_record(number);
    add_fields(record, "", records_);
  }

  std::string_view text_;
  Table* table_;
  RecordCollector records_;
  dom::parser parser_;
};

}  // namespace

void read_json(std::string_view text, const ColumnNames& expected, Table& table) try {
  JsonReader reader(text, table);
  const bool has_lines = reader.has_lines();
  table.format += has_lines ? "JSON Lines" : "JSON";
  if (has_lines) {
    reader.read_lines();
  } else {
    reader.read_document(expected);
  }
} catch (const simdjson::simdjson_error& error) {
  table.reject({},
               fmt::format("it is not as `facetry export` writes it ({}). Export it again.", error.what()));
}

}  // namespace facetry

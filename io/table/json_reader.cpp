#include <fmt/format.h>
#include <re2/re2.h>
#include <simdjson.h>

#include <algorithm>
#include <set>

#include "base/text.h"
#include "io/export/exports.h"
#include "io/table/limits.h"
#include "io/table/records.h"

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
    static const RE2 line_end("\r\n?");
    if (text.find('\r') != std::string::npos) RE2::GlobalReplace(&text, line_end, "\n");
    std::erase(text, '\0');
    records.add(name, text, is_listed);
  } else if (value.type() == dom::element_type::DOUBLE) {
    records.add_number(name, double(value), is_listed);
  } else {
    records.add(name, value.is_null() ? "" : simdjson::minify(value), is_listed);
  }
}

/// Finds the records in a document, among its other objects.
class RecordSearch {
 public:
  RecordSearch(dom::element root, const ColumnNames& expected) {
    for (const std::string& name : expected) keys_.insert(column_key(name));
    look_in(root, "", "");
  }

  /// Returns the records of all the groups that have the best rank, and notes in the table which arrays were
  /// passed over.
  std::vector<dom::element> records(Table& table) const {
    std::vector<dom::element> found;
    std::set<std::string> passed_over;
    for (const RecordGroup& group : groups_) {
      if (group.rank == best_) found.insert(found.end(), group.records.begin(), group.records.end());
      if (group.rank != best_ && group.is_array) passed_over.insert(group.path.empty() ? "/" : group.path);
    }
    if (!passed_over.empty())
      table.notes.push_back(
          fmt::format("not read as rows: {:.200}", fmt::to_string(fmt::join(passed_over, ", "))));
    return found;
  }

 private:
  /// Ranks a group by whether its name suggests records, then whether it is a likely array, then its expected
  /// fields.
  using GroupRank = std::tuple<bool, bool, std::size_t>;

  struct RecordGroup {
    std::string path;
    bool is_array = false;
    std::vector<dom::element> records;
    GroupRank rank;
  };

  static bool is_named_as_records(std::string_view name) {
    static const std::set<std::string> names{"product",  "products", "item",    "items",
                                             "listings", "results",  "records", "rows"};
    return names.contains(column_key(name));
  }

  void add_group(RecordGroup group, std::string_view name) {
    std::size_t fields = 0;
    if (group.records.front().is_object()) {
      for (const auto [key, field] : dom::object(group.records.front()))
        fields += field.is_array() ? 0 : keys_.count(column_key(key));
    }
    const bool is_named = fields > 0 && is_named_as_records(name);
    if (!is_named && !group.is_array && !group.path.empty()) return;
    // A product's variants have titles too, but are not records. An object that wraps the records may have
    // one as well, so arrays rank above objects.
    if (name == "variants" || name == "variations") return;
    const bool is_likely_array = group.is_array && (fields > 0 || best_ == GroupRank());
    group.rank = {is_named, is_likely_array, is_named ? 1 : fields};
    best_ = std::max(best_, group.rank);
    groups_.push_back(std::move(group));
  }

  void look_in(dom::element value, const std::string& path, std::string_view name) {
    if (value.is_object()) {
      add_group({path, false, {value}, {}}, name);
      for (const auto [key, field] : dom::object(value)) look_in(field, fmt::format("{}/{}", path, key), key);
    } else if (value.is_array() &&
               (path.empty() ? value.at(0).error() == simdjson::SUCCESS : value.at(0).is_object())) {
      const dom::array items(value);
      RecordGroup group{path, true, {}, {}};
      for (const dom::element item : items) group.records.push_back(item);
      add_group(std::move(group), name);
      if (is_named_as_records(name)) return;
      // Categories may hold the products.
      for (const dom::element item : items) {
        for (const char* key : {"products", "listings"}) {
          if (item[key].is_array()) look_in(item[key].value(), fmt::format("{}/{}", path, key), key);
        }
      }
    }
  }

  std::set<std::string> keys_;
  std::vector<RecordGroup> groups_;
  GroupRank best_;
};

/// Reads the output of `taxonomy_json` as one row for each value, and one for each type that has none.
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
  JsonReader(TextStream& text, Table& table) : text_(&text), table_(&table), records_(table) {
    if (parser_.allocate(0, kDeepestNesting + 1) != simdjson::SUCCESS) throw std::bad_alloc();
  }

  /// Whether the first line is a record, and not the whole or the start of a document.
  bool has_lines() {
    const std::string_view text = trim(text_->ahead());
    const std::size_t end = text.find('\n');
    if (end == std::string_view::npos) return table_->path.string().find(".jsonl") != std::string::npos;
    const std::string_view line = text.substr(0, end);
    return line.size() <= kLargestRow && parser_.parse(line.data(), line.size()).is_object();
  }

  void read_lines(const TakeRows& take) {
    int number = 0;
    for (std::string_view rest = text_->ahead(); !rest.empty(); rest = text_->ahead()) {
      if (take && table_->rows.size() >= kRowsInAPart) {
        records_.finish();
        take(*table_);
        table_->rows.clear();
      }
      const std::string_view line = rest.substr(0, rest.find('\n'));
      text_->take_row(std::min(rest.size(), line.size() + 1), ++number);
      table_->check_limits({number, {}}, line.size(), 0);
      if (!trim(line).empty()) add_record(parse(line, number), number);
    }
    records_.finish();
  }

  void read_document(const ColumnNames& expected) {
    const dom::element root = parse(text_->rest(), 0);
    if (root["format"].is_int64() && root.at_pointer("/categories/0/attribute_types").is_array()) {
      add_exported_taxonomy(root, records_, *table_);
    } else {
      for (int number = 0; const dom::element record : RecordSearch(root, expected).records(*table_))
        add_record(record, ++number);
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

  TextStream* text_;
  Table* table_;
  RecordCollector records_;
  dom::parser parser_;
};

}  // namespace

std::string_view read_json(TextStream& text, const ColumnNames& expected, Table& table,
                           const TakeRows& take) try {
  JsonReader reader(text, table);
  const bool has_lines = reader.has_lines();
  if (has_lines) {
    reader.read_lines(take);
  } else {
    reader.read_document(expected);
  }
  return has_lines ? "JSON Lines" : "JSON";
} catch (const simdjson::simdjson_error& error) {
  table.reject({},
               fmt::format("it is not as `export_project` writes it ({}). Export it again.", error.what()));
}

}  // namespace facetry

#include "io/table/records.h"

#include <fmt/format.h>

#include "base/text.h"

namespace facetry {

void RecordCollector::start_record(int number) {
  table_->rows.push_back({number, {}});
  records_.emplace_back();
  record_size_ = 0;
}

std::size_t RecordCollector::column_of(const std::string& name) {
  if (const auto known = by_name_.find(name); known != by_name_.end()) return known->second;
  const auto [entry, is_new] = by_key_.try_emplace(column_key(name), last_uses_.size());
  if (is_new) {
    table_->header.cells.push_back(name);
    last_uses_.emplace_back();
  }
  return by_name_[name] = entry->second;
}

void RecordCollector::add(const std::string& name, std::string_view text, bool is_listed) {
  const std::size_t column = column_of(name);
  record_size_ += name.size() + text.size();
  table_->check_limits(table_->rows.back(), record_size_, last_uses_.size());
  text = trim(text);
  if (text.empty()) return;
  if (is_listed) table_->lists.insert(static_cast<Column>(column));
  std::vector<Field>& fields = records_.back();
  if (LastUse& last = last_uses_[column]; last.record != records_.size()) {
    last = {records_.size(), fields.size()};
    fields.push_back({column, std::string(text)});
  } else if (fields[last.field].text != text) {
    fields[last.field].text.append("|").append(text);
  }
}

void RecordCollector::add_number(const std::string& name, double number, bool is_listed) {
  const std::string text = fmt::to_string(number);
  add(name, text, is_listed);
  if (text.find('.') != std::string::npos) table_->rows.back().fractions.push_back(Column{column_of(name)});
}

bool RecordCollector::has(const std::string& name) const {
  const auto column = by_name_.find(name);
  return column != by_name_.end() && last_uses_[column->second].record == records_.size();
}

void RecordCollector::finish() {
  for (std::size_t i = 0; i < records_.size(); ++i) {
    if (records_[i].empty()) continue;
    std::vector<std::string>& cells = table_->rows[i].cells;
    cells.resize(last_uses_.size());
    for (Field& field : std::exchange(records_[i], {})) cells[field.column] = std::move(field.text);
  }
  std::erase_if(table_->rows, [](const Row& row) { return row.cells.empty(); });
  records_.clear();
  std::ranges::fill(last_uses_, LastUse());
}

}  // namespace facetry

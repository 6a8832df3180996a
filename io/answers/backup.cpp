#include "io/answers/backup.h"

#include <fmt/format.h>

#include <map>
#include <nlohmann/json.hpp>
#include <stdexcept>

#include "base/digest.h"
#include "base/text.h"
#include "catalog/category_path.h"
#include "io/feed/contact_details.h"
#include "io/table/csv.h"
#include "io/table/table.h"

namespace facetry {
namespace {

constexpr std::string_view kBackupFormat = "2";
/// Format 1 lacks only this column.
constexpr const char* kPooledColumn = "pooled";

ColumnNames backup_header() {
  ColumnNames names(kAnswerFields.begin(), kAnswerFields.end());
  names.insert(names.end(), {"format", "check"});
  return names;
}

/// Returns a checksum of the fields that a spreadsheet might turn into numbers or dates. A user who edits a
/// row on purpose empties its checksum.
std::string check_of(const Answer& answer) {
  return fmt::format(
      "c_{:.8}", sha256(comparable(join_list(std::vector{
                     answer.question.value, join_list(answer.question.variants), answer.question.known_value,
                     answer.reply.correct_value, answer.reply.same_as, answer.at}))));
}

/// Doubles a leading apostrophe, so that reading does not take it for the one that defuses a formula.
std::string with_own_apostrophe(const std::string& text) {
  return text.starts_with('\'') ? '\'' + text : text;
}

std::string_view as_backed_up(std::string_view cell) {
  return cell.starts_with("''") ? cell.substr(1) : restore_formula(cell);
}

/// The row's answer is the backup's last.
void add_members(const Table& table, const Row& row, Column pooled, Backup& backup) try {
  if (row[pooled].empty()) return;
  for (const auto& [member, left_at] :
       nlohmann::json::parse(row[pooled]).get<std::map<std::string, std::string>>())
    backup.members.push_back({backup.answers.back().question.category, member, left_at});
} catch (const nlohmann::json::exception&) {
  table.reject(row, "its list of pooled categories is damaged. Use the original file, or empty that cell.");
}

}  // namespace

std::string backup_file(const Backup& backup) {
  std::map<CategoryPath, std::map<std::string, std::string>> members;
  for (const auto& [pool, member, left_at] : backup.members) members[CategoryPath(pool)][member] = left_at;
  std::vector<std::vector<std::string>> rows{concatenate({backup_header(), {kPooledColumn}})};
  for (const Answer& answer : backup.answers) {
    std::vector<std::string>& row = rows.emplace_back();
    for (const std::string& field : to_fields(answer)) row.push_back(with_own_apostrophe(field));
    row.insert(row.end(), {std::string(kBackupFormat), check_of(answer)});
    // A pool's members stand only beside its first answer, as JSON that gives the time at which each has
    // left.
    const auto pooled = members.extract(CategoryPath(answer.question.category));
    row.push_back(pooled ? nlohmann::json(pooled.mapped()).dump() : "");
  }
  return csv_file(rows);
}

Backup read_backup(const TableInput& input, const Encoding& encoding) {
  const Table table = read_table(input, backup_header(), encoding);
  std::vector<Column> columns;
  for (const std::string& name : backup_header())
    columns.push_back(table.column({name}, "Give a file that `back_up_answers` wrote."));
  const std::optional<Column> pooled = table.find_column({kPooledColumn});
  Backup backup;
  std::vector<Answer>& answers = backup.answers;
  for (const Row& row : table.rows) {
    if (row[columns[kAnswerFields.size()]] != (pooled ? kBackupFormat : "1"))
      table.reject(row,
                   "it is cut short, or is from a later version of facetry. Use the whole file, and the "
                   "version that wrote it.");
    AnswerFields fields;
    for (std::size_t i = 0; i < fields.size(); ++i) fields[i] = as_backed_up(row[columns[i]]);
    try {
      answers.push_back(from_fields(fields));
    } catch (const std::invalid_argument& error) {
      table.reject(row, fmt::format("{}. Mend that cell.", error.what()));
    }
    if (const std::string& check = row[columns.back()]; !check.empty() && check != check_of(answers.back())) {
      table.reject(row,
                   "its value has changed since the backup was written, perhaps in a spreadsheet. Use the "
                   "original file, or empty this row's check to take it as it is.");
    }
    // Early releases left phone numbers and e-mail addresses in the examples.
    std::string& example = answers.back().question.example;
    example = mask_contact_details(std::move(example));
    if (pooled) add_members(table, row, *pooled, backup);
  }
  return backup;
}

}  // namespace facetry

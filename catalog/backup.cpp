#include "catalog/backup.h"

#include <fmt/format.h>

#include <stdexcept>

#include "catalog/csv.h"
#include "catalog/digest.h"
#include "catalog/table.h"
#include "catalog/text.h"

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

/// Of what a spreadsheet might take for a number or a date. A row can still be mended in a text editor, by
/// emptying its check.
std::string check_of(const Answer& answer) {
  return fmt::format(
      "c_{:.8}", sha256(comparable(join_list(std::vector{
                     answer.question.value, join_list(answer.question.variants), answer.question.known_value,
                     answer.reply.correct_value, answer.reply.same_as, answer.at}))));
}

/// One more apostrophe, so that `restore_formula` leaves the text's own.
std::string with_own_apostrophe(const std::string& text) {
  return text.starts_with('\'') ? '\'' + text : text;
}

std::string_view as_backed_up(std::string_view cell) {
  return cell.starts_with("''") ? cell.substr(1) : restore_formula(cell);
}

}  // namespace

std::string backup_file(const Backup& backup) {
  std::map<CategoryPath, std::string> members;
  for (const Pool& pool : backup.pools)
    members[CategoryPath(pool.name)] = fmt::to_string(fmt::join(pool.members, "\n"));
  std::vector<std::vector<std::string>> rows{concatenate({backup_header(), {kPooledColumn}})};
  for (const Answer& answer : backup.answers) {
    std::vector<std::string>& row = rows.emplace_back();
    for (const std::string& field : to_fields(answer)) row.push_back(with_own_apostrophe(field));
    row.insert(row.end(), {std::string(kBackupFormat), check_of(answer)});
    // A pool's members stand only beside its first answer.
    row.push_back(with_own_apostrophe(std::exchange(members[CategoryPath(answer.question.category)], "")));
  }
  return csv_file(rows);
}

Backup read_backup(const std::filesystem::path& path, const Encoding& encoding) {
  const Table table = read_table(path, backup_header(), encoding);
  std::vector<Column> columns;
  for (const std::string& name : backup_header())
    columns.push_back(table.column({name}, "Give a file that `facetry answers --backup` wrote."));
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
    if (!row[pooled].empty())
      backup.pools.push_back({answers.back().question.category, split(as_backed_up(row[pooled]), '\n')});
  }
  return backup;
}

}  // namespace facetry

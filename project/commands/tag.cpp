#include <charconv>

#include "base/option_range.h"
#include "facetry/tagging.h"
#include "io/table/csv.h"
#include "io/table/table.h"
#include "project/tags/tag_update.h"
#include "project/working_folder.h"

namespace facetry {
namespace {

/// Parses a number. Unlike std::stod, it does not depend on the caller's locale.
double number_in(const std::string& cell) {
  double number = 0;
  std::from_chars(cell.data(), cell.data() + cell.size(), number);
  return number;
}

/// Reads the mentions back from their file, because unchanged categories are copied there without being
/// tagged again.
std::vector<MentionRow> read_mentions(const std::filesystem::path& file) {
  std::vector<MentionRow> mentions;
  stream_table(file, {"attribute_type", "confidence"}, {}, [&](const Table& table) {
    for (const Row& row : table.rows) {
      const auto text = [&](std::size_t column) { return std::string(restore_formula(row.cells[column])); };
      mentions.push_back({text(0), text(1), text(2), text(3), text(4), text(5), std::stoul(text(6)),
                          std::stoul(text(7)), number_in(row.cells[8])});
    }
  });
  return mentions;
}

}  // namespace

TagResult tag(const TagOptions& options, const RunOptions& run) {
  check_range("min_confidence", options.min_confidence, 0, 1);
  for (const std::string& name : options.format.value_or(std::set<std::string>())) {
    if (name != "jsonl" && name != "columns" && name != "conll")
      throw InputError(fmt::format("\"{}\" is no `format`. Choose from jsonl, columns and conll.", name));
  }
  StateChange change{.input = {}, .parts = {"tags"}};
  change.edit_subtree = [&](Settings& settings) {
    settings.tags.is_on = true;
    take_option(options.min_confidence, settings.tags.options.min_confidence);
  };
  change.edit_project = [&](Settings& settings) {
    take_option(options.format, settings.tags.formats);
    take_option(options.index, settings.tags.has_index);
  };
  const WorkingFolder folder(options.tagging.project);
  Taggers taggers(folder.path(), options.tagging, {kTagCommand.name, change, tag_file_names}, run);
  TagResult result = update_tags(taggers);
  const std::vector<std::string> names = tag_file_names(taggers.project().state().settings.root());
  result.files = folder.lasting(names);
  if (options.tagging.returns_rows) result.rows = read_mentions(folder.path() / names.front());
  return result;
}

}  // namespace facetry

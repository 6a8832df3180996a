#include <fmt/format.h>
#include <re2/re2.h>

#include <chrono>

#include "base/file.h"
#include "base/text.h"
#include "facetry/labelling.h"
#include "io/table/csv.h"
#include "io/table/xlsx_writer.h"
#include "project/answers/completion.h"
#include "project/reports/reports.h"
#include "project/store/outputs.h"
#include "project/tags/tag_update.h"
#include "search/bulk.h"

namespace facetry {
namespace {

std::string taxonomy_file(const Taxonomy& taxonomy, const ExportOptions& options) {
  if (options.format == ExportFormat::csv) return csv_file(taxonomy_table(taxonomy));
  if (options.format == ExportFormat::xlsx) return xlsx_file({"Taxonomy", taxonomy_table(taxonomy)});
  if (options.format == ExportFormat::json) return taxonomy_json(taxonomy);
  if (options.format == ExportFormat::skos) return skos_turtle(taxonomy, options.base_iri);
  if (options.format == ExportFormat::solr) return solr_synonyms(taxonomy);
  const Grid table = akeneo_options(taxonomy, options.locale);
  if (lower_case(options.to.extension().string()) == ".xlsx") return xlsx_file({"Options", table});
  std::string file;
  for (const std::vector<std::string>& row : table) file += csv_line(row, ';');
  return file;
}

std::string changes_file(std::span<const Change> changes, ExportFormat format) {
  const Grid table = changes_table(changes);
  if (format == ExportFormat::csv) return csv_file(table);
  if (format == ExportFormat::xlsx) return xlsx_file({"Changes", table});
  if (format == ExportFormat::json) return table_json(table);
  throw InputError(
      "A list of changes is written as csv, xlsx or json. Choose one, or leave out `changes_since`.");
}

/// Turns a date or time into a prefix of an answer's timestamp, so that the two can be compared as text.
std::string start_of_time(const std::string& text) {
  static const RE2 form(
      R"(((\d{4})-(\d\d)-(\d\d))(?:[T ]((?:[01]\d|2[0-3])(?::[0-5]\d){1,2}(?:\.\d+)?)Z?)?)");
  std::string date;
  std::string time;
  int year = 0;
  int month = 0;
  int day = 0;
  if (!RE2::FullMatch(text, form, &date, &year, &month, &day, &time) ||
      !(std::chrono::year(year) / month / day).ok())
    throw InputError(
        fmt::format("`changes_since`: {} is no date. Write 2027-01-31, or 2027-01-31T14:00 in UTC.", text));
  return date + 'T' + time;
}

void check_replaceable(const std::filesystem::path& file, const ExportOptions& options) {
  if (!exists(file)) return;
  check_not_the_projects(options.project, file);
  if (!options.force)
    throw InputError(fmt::format("{} exists. Choose another name, or give `force`.", file.string()));
}

ExportResult export_listings(const ExportOptions& options, const RunOptions& run) {
  if (!options.changes_since.empty() || options.confident || options.to.empty())
    throw InputError("A bulk file holds listings. Give `to`, and leave out `changes_since` and `confident`.");
  ExportResult result{.mapping = std::filesystem::path(options.to).replace_extension("mapping.json")};
  check_replaceable(options.to, options);
  check_replaceable(result.mapping, options);
  refresh_tags(options.project, run);
  AtomicFile bulk(options.to);
  result.count = write_bulk(options.project, CategoryPath(options.category), bulk);
  if (result.count == 0)
    throw InputError(
        fmt::format("No tagged listing is in or below \"{}\". Check `category`.", options.category));
  bulk.commit();
  replace_file(result.mapping, bulk_mapping());
  return result;
}

}  // namespace

ExportResult export_project(const ExportOptions& options, const RunOptions& run) {
  if (options.format == ExportFormat::bulk) return export_listings(options, run);
  const std::string since = options.changes_since.empty() ? "" : start_of_time(options.changes_since);
  Project project(Project::existing(options.project));
  std::ignore = project.searched_in(options.category);  // This throws if the subtree has no category.
  if (!options.to.empty()) check_replaceable(options.to, options);
  ExportResult result{.updated = refresh_reports(project, run)};

  Completion completion = complete_taxonomy(project, {CategoryPath(options.category), options.confident});
  std::vector<Change>& changes = completion.additions;
  if (!since.empty()) {
    std::erase_if(changes, [&](const Change& change) { return change.at < since; });
    changes.insert(changes.end(), completion.removed.begin(), completion.removed.end());
  }
  std::string contents =
      since.empty() ? taxonomy_file(completion.taxonomy, options) : changes_file(changes, options.format);
  if (options.to.empty()) {
    result.contents = std::move(contents);
  } else {
    exists(options.to) ? replace_file(options.to, contents) : create_file(options.to, contents);
  }
  result.count = changes.size();
  result.removed = std::move(completion.removed);
  result.left_out = std::move(completion.left_out);
  return result;
}

}  // namespace facetry

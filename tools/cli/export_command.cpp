#include <re2/re2.h>
#include <spdlog/spdlog.h>

#include <chrono>
#include <memory>
#include <ranges>

#include "catalog/csv.h"
#include "catalog/file.h"
#include "catalog/input_error.h"
#include "catalog/text.h"
#include "catalog/xlsx_writer.h"
#include "project/completion.h"
#include "project/tag.h"
#include "search/bulk.h"
#include "tools/cli/command.h"
#include "tools/cli/options.h"
#include "tools/cli/update_summary.h"

namespace facetry {
namespace {

struct ExportRequest {
  std::filesystem::path project;
  std::string format;
  std::filesystem::path file;
  std::string subtree;
  std::string since;
  std::string locale = "en_US";
  std::string base_iri = "urn:facetry:";
  bool with_confident = false;
  bool may_replace = false;
  int threads = 1;
};

std::string taxonomy_file(const Taxonomy& taxonomy, const ExportRequest& request) {
  const std::string& format = request.format;
  if (format == "csv") return csv_file(taxonomy_table(taxonomy));
  if (format == "xlsx") return xlsx_file({"Taxonomy", taxonomy_table(taxonomy)});
  if (format == "json") return taxonomy_json(taxonomy);
  if (format == "skos") return skos_turtle(taxonomy, request.base_iri);
  if (format != "akeneo") return solr_synonyms(taxonomy);
  const Grid options = akeneo_options(taxonomy, request.locale);
  if (lower_case(request.file.extension().string()) == ".xlsx") return xlsx_file({"Options", options});
  std::string file;
  for (const std::vector<std::string>& row : options) file += csv_line(row, ';');
  return file;
}

std::string changes_file(std::span<const Change> changes, const std::string& format) {
  const Grid table = changes_table(changes);
  if (format == "csv") return csv_file(table);
  if (format == "xlsx") return xlsx_file({"Changes", table});
  if (format == "json") return table_json(table);
  throw InputError(
      "A list of changes is written as csv, xlsx or json. Choose one, or leave out --changes-since.");
}

void log_omissions(const Completion& completion) {
  constexpr std::size_t kMostNamed = 10;
  for (const Change& change :
       std::span(completion.removed).first(std::min(completion.removed.size(), kMostNamed))) {
    spdlog::warn("Left out, as it was removed from your taxonomy: \"{}\" of {} in {}.",
                 change.value.synonyms.empty() ? change.value.text : change.value.synonyms.front(),
                 change.attribute_type, display_name(change.category));
  }
  for (const auto& [answer, reason] : completion.left_out | std::views::take(kMostNamed))
    spdlog::warn("Left out in {}, as {}: {}.", display_name(answer.question.category), reason,
                 describe(answer));
  if (const std::size_t all = completion.removed.size() + completion.left_out.size(); all > 0)
    spdlog::warn("{} left out.", counted(all, "accepted answer is", "accepted answers are"));
  if (!completion.left_out.empty())
    spdlog::warn("If a category or a type was renamed, `facetry answers --remap` brings its answers along.");
}

void check_replaceable(const std::filesystem::path& file, const ExportRequest& request) {
  if (exists(file) && !request.may_replace)
    throw InputError(fmt::format("{} exists. Choose another name, or give --force.", file.string()));
}

ExitStatus export_listings(const ExportRequest& request) {
  if (!request.since.empty() || request.with_confident)
    throw InputError("A bulk file holds listings. Leave out --changes-since and --confident.");
  const auto mapping = std::filesystem::path(request.file).replace_extension("mapping.json");
  check_replaceable(request.file, request);
  check_replaceable(mapping, request);
  refresh_tags(request.project, logged_run(request.threads));
  Draft bulk(request.file);
  const std::size_t listings = search::write_bulk(request.project, CategoryPath(request.subtree), bulk);
  if (listings == 0)
    throw InputError(
        fmt::format("No tagged listing is in or below \"{}\". Check --category.", request.subtree));
  bulk.commit();
  replace_file(mapping, search::bulk_mapping());
  spdlog::info("Wrote {}: {}. Its mapping is {}.", request.file.string(),
               counted(listings, "listing", "listings"), mapping.string());
  return ExitStatus::done;
}

ExitStatus run_export(const ExportRequest& request) {
  if (request.format == "bulk") return export_listings(request);
  Project project(Project::existing(request.project));
  std::ignore = project.searched_in(request.subtree);  // Throws if there are none.
  check_replaceable(request.file, request);
  const ExitStatus status = refresh_and_log(project, request.threads);
  Completion completion = complete_taxonomy(project, {CategoryPath(request.subtree), request.with_confident});
  const auto write = [&](const std::string& contents) {
    exists(request.file) ? replace_file(request.file, contents) : create_file(request.file, contents);
  };
  if (request.since.empty()) {
    write(taxonomy_file(completion.taxonomy, request));
    spdlog::info("Wrote {}: your taxonomy and {}.", request.file.string(),
                 counted(completion.additions.size(), "accepted change", "accepted changes"));
  } else {
    std::vector<Change>& changes = completion.additions;
    std::erase_if(changes, [&](const Change& change) { return change.at < request.since; });
    changes.insert(changes.end(), completion.removed.begin(), completion.removed.end());
    write(changes_file(changes, request.format));
    spdlog::info("Wrote {}: {}.", request.file.string(), counted(changes.size(), "change", "changes"));
  }
  log_omissions(completion);
  log_attention(request.project);
  return status;
}

/// Leaves the start of a time as answers record it, so that texts compare as times do.
std::string check_time(std::string& text) {
  static const RE2 form(
      R"(((\d{4})-(\d\d)-(\d\d))(?:[T ]((?:[01]\d|2[0-3])(?::[0-5]\d){1,2}(?:\.\d+)?)Z?)?)");
  std::string date;
  std::string time;
  int year = 0;
  int month = 0;
  int day = 0;
  if (!RE2::FullMatch(text, form, &date, &year, &month, &day, &time) ||
      !(std::chrono::year(year) / month / day).ok())
    return text + " is no date. Write 2027-01-31, or 2027-01-31T14:00 in UTC.";
  text = date + 'T' + time;
  return "";
}

Action define_export(CLI::App& command) {
  const auto request = std::make_shared<ExportRequest>();
  add_project_option(command, request->project);
  command.add_option("--format", request->format, "The kind of file")
      ->type_name("NAME")
      ->required()
      ->transform(CLI::IsMember({"csv", "xlsx", "json", "akeneo", "solr", "elasticsearch", "skos", "bulk"},
                                CLI::ignore_case));
  command.add_option("--to", request->file, "The file to write")->type_name("FILE")->required();
  command.add_flag("--force", request->may_replace, "Replace the file if it exists");
  command
      .add_option("--category", request->subtree, "Only this category, those below it, and what they inherit")
      ->type_name("PATH");
  CLI::Option* since =
      command.add_option("--changes-since", request->since, "Only list what was accepted from this day on")
          ->type_name("DATE")
          ->transform(CLI::Validator(check_time, ""));
  command
      .add_flag("--confident", request->with_confident,
                "Add the confident proposals, which no one has reviewed")
      ->excludes(since);
  command.add_option("--locale", request->locale, "That of Akeneo's labels")->capture_default_str();
  command.add_option("--base-iri", request->base_iri, "The start of every name in SKOS")
      ->capture_default_str();
  add_threads_option(command, request->threads);
  return [request] { return run_export(*request); };
}

const CommandRegistration kExportCommand(
    "export", {"Write the taxonomy with all that was accepted, or only the changes", define_export});

}  // namespace
}  // namespace facetry

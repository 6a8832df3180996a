#include <spdlog/spdlog.h>

#include <ranges>

#include "base/enums.h"
#include "base/text.h"
#include "facetry/labelling.h"
#include "tools/cli/log.h"
#include "tools/cli/options.h"

namespace facetry {
namespace {

constexpr auto kFormatNames =
    std::to_array<std::string_view>({"csv", "xlsx", "json", "akeneo", "solr", "skos", "bulk"});

void log_omissions(const ExportResult& result) {
  constexpr std::size_t kMostNamed = 10;
  for (const Change& change : result.removed | std::views::take(kMostNamed)) {
    spdlog::warn("Left out, as it was removed from your taxonomy: \"{}\" of {} in {}.",
                 change.value.synonyms.empty() ? change.value.text : change.value.synonyms.front(),
                 change.attribute_type, display_name(change.category));
  }
  for (const auto& [answer, reason] : result.left_out | std::views::take(kMostNamed))
    spdlog::warn("Left out in {}, as {}: {}.", display_name(answer.question.category), reason,
                 describe(answer));
  if (const std::size_t all = result.removed.size() + result.left_out.size(); all > 0)
    spdlog::warn("{} left out.", counted(all, "accepted answer is", "accepted answers are"));
  if (!result.left_out.empty())
    spdlog::warn("If a category or a type was renamed, `facetry answers --remap` brings its answers along.");
}

ExitStatus run_export(const CommandRequest<ExportOptions>& request) {
  const ExportOptions& options = request.options;
  if (options.to.empty()) throw InputError("--to needs the name of a file.");
  const ExportResult result = export_project(options, logged_run(request.threads));
  const std::string file = options.to.string();
  if (options.format == ExportFormat::bulk) {
    spdlog::info("Wrote {}: {}. Its mapping is {}.", file, counted(result.count, "listing", "listings"),
                 result.mapping.string());
  } else if (options.changes_since.empty()) {
    spdlog::info("Wrote {}: your taxonomy and {}.", file,
                 counted(result.count, "accepted change", "accepted changes"));
  } else {
    spdlog::info("Wrote {}: {}.", file, counted(result.count, "change", "changes"));
  }
  log_omissions(result);
  log_attention(options.project);
  return log_failures(result.updated);
}

Action define_export(CLI::App& command) {
  const auto request = std::make_shared<CommandRequest<ExportOptions>>();
  ExportOptions& options = request->options;
  add_project_option(command, options.project);
  std::vector<std::string> names(kFormatNames.begin(), kFormatNames.end());
  names.emplace_back("elasticsearch");  // Elasticsearch reads Solr's synonym format.
  const auto set_format = [&options](const std::string& name) {
    options.format = enum_named<ExportFormat>(kFormatNames, name).value_or(ExportFormat::solr);
  };
  command
      .add_option_function<std::string>(
          "--format", set_format,
          "The kind of file. `bulk` holds the tagged listings, and the others the taxonomy")
      ->type_name("NAME")
      ->required()
      ->transform(CLI::IsMember(names, CLI::ignore_case));
  command.add_option("--to", options.to, "The file to write")->type_name("FILE")->required();
  command.add_flag("--force", options.force, "Replace the file if it exists");
  command
      .add_option("--category", options.category,
                  "Export only this category, those below it, and what they inherit")
      ->type_name("PATH");
  CLI::Option* since = command
                           .add_option("--changes-since", options.changes_since,
                                       "List only what was accepted from this day on, such as 2027-01-31")
                           ->type_name("DATE");
  command
      .add_flag("--confident", options.confident, "Add the confident proposals, which no one has reviewed")
      ->excludes(since);
  command
      .add_option("--locale", options.locale, "Locale of the label column in an Akeneo export, such as de_DE")
      ->capture_default_str();
  command.add_option("--base-iri", options.base_iri, "The start of every name in a SKOS export")
      ->capture_default_str();
  add_threads_option(command, request->threads);
  return [request] { return run_export(*request); };
}

const CommandRegistration kExportCommand(
    "export", {"Write the taxonomy with all that was accepted, or only the changes", define_export});

}  // namespace
}  // namespace facetry

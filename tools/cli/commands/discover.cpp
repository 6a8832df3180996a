#include <spdlog/spdlog.h>

#include <algorithm>
#include <ranges>

#include "base/text.h"
#include "tools/cli/log.h"
#include "tools/cli/options.h"

namespace facetry {
namespace {

constexpr int kValuesShown = 5;
constexpr std::size_t kNotesShown = 10;

void print_source(const Source& source) {
  fmt::print("{}\n", source_line(source));
  for (const auto& [role, name] : source.columns) fmt::print("  {}: column \"{}\"\n", role, name);
  if (!source.unused_columns.empty()) fmt::print("  not used: {}\n", quoted_list(source.unused_columns));
  for (const std::string& note : source.notes) fmt::print("  warning: {}\n", in_command_line_terms(note));
}

void print_category(const CheckedCategory& category) {
  fmt::print("\n{}: {}, {}\n", display_name(category.name), counted(category.listings, "listing", "listings"),
             counted(category.types.size(), "known type", "known types"));
  const Listing& first = category.first;
  fmt::print("  first title: {:.100}\n", one_line(first.title));
  if (!first.description.empty()) fmt::print("  its description: {:.100}\n", one_line(first.description));
  for (const AttributeType& type : category.types) {
    std::vector<std::string> shown;
    for (const KnownValue& value : type.values | std::views::take(kValuesShown)) shown.push_back(value.text);
    const std::size_t others = type.values.size() - shown.size();
    fmt::print("  {}: {}{}\n", type.name, quoted_list(shown),
               others > 0 ? fmt::format(" and {} more", others) : "");
  }
}

void print_check(const InputCheck& check) {
  std::ranges::for_each(check.sources, print_source);
  for (const std::string& note : check.notes) fmt::print("{}\n", in_command_line_terms(note));
  for (const auto& [name, members] : check.pools)
    fmt::print("Pooled under {}: {}\n", display_name(name), quoted_list(members));
  std::ranges::for_each(check.categories, print_category);
}

void log_totals(const std::filesystem::path& out, const std::vector<CategoryResult>& results) {
  std::size_t values = 0;
  std::size_t confident = 0;
  std::size_t types = 0;
  std::size_t synonyms = 0;
  for (const CategoryResult& result : results) {
    values += result.rows.new_values;
    confident += result.rows.confident;
    types += result.rows.new_types;
    synonyms += result.rows.new_synonyms;
  }
  const auto log_total = [&](const std::string& total, std::string_view file) {
    spdlog::info("  {:<40} {}", total, (out / file).string());
  };
  log_total(fmt::format("{}, {} confident", counted(values, "new value", "new values"), confident),
            kValuesReport);
  log_total(counted(types, "new type", "new types"), kNewTypesReport);
  log_total(counted(synonyms, "synonym", "synonyms"), kSynonymsReport);
  log_total("the best of them, with pictures", kHtmlReport);
}

void log_notes(const std::vector<CategoryResult>& results) {
  std::size_t notes = 0;
  for (const CategoryResult& result : results) {
    for (const std::string& note : result.findings.notes) {
      if (++notes <= kNotesShown) spdlog::info("{}: {}", display_name(result.category), note);
    }
  }
  if (notes > kNotesShown) spdlog::info("All {} notes are in run.json.", notes);
}

void log_run_summary(const std::filesystem::path& project, const DiscoverResult& run) {
  spdlog::info("Searched {} in {:.1f} s and found:", counted(run.categories.size(), "category", "categories"),
               run.seconds);
  log_totals(project, run.categories);
  const auto is_reused = [](const CategoryResult& result) { return result.findings.is_reused; };
  if (const std::size_t reused = std::ranges::count_if(run.categories, is_reused); reused > 0)
    spdlog::info("{} unchanged, and not searched again.", counted(reused, "category was", "categories were"));
  if (run.lacked_vectors) {
    spdlog::info(
        "No pretrained vectors were used. More is found with them: run facetry-fetch-model "
        "(tools/fetch-model in a checkout) once, or give "
        "--vectors.");
  }
  if (run.lacked_encoder) {
    spdlog::info(
        "The span encoder did not run, as a pretrained model is missing. Much more is found with it: run "
        "facetry-fetch-model (tools/fetch-model in a checkout) once.");
  }
  log_notes(run.categories);
}

ExitStatus run_discover(const DiscoverOptions& options, int threads) {
  if (options.project.empty()) throw InputError("--out is required: name a folder for the reports.");
  const DiscoverResult result = discover(options, logged_run(threads));
  log_run_summary(options.project, result);
  log_attention(options.project);
  return log_failures(result.categories);
}

Action define_discover(CLI::App& command) {
  const auto request = std::make_shared<CommandRequest<DiscoverOptions>>();
  command.add_option("--out", request->options.project, "The project folder, which is made if need be")
      ->type_name("DIR");
  add_discovery_options(command, request->options);
  const CLI::Option* check = command.add_flag("--check")
                                 ->description("Only show how the input is read, and write nothing")
                                 ->needs("--listings");
  add_threads_option(command, request->threads);
  return [request, check] {
    if (check->empty()) return run_discover(request->options, request->threads);
    print_check(check_input(request->options.input));
    return ExitStatus::done;
  };
}

const CommandRegistration kDiscoverCommand("discover",
                                           {"Propose the values, types and synonyms that the taxonomy lacks",
                                            define_discover});

}  // namespace
}  // namespace facetry

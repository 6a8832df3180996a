#include "tools/cli/run_summary.h"

#include <spdlog/spdlog.h>

#include <algorithm>

#include "catalog/category_path.h"
#include "catalog/report_rows.h"
#include "catalog/text.h"
#include "project/reports.h"

namespace facetry {
namespace {

constexpr std::size_t kNotesShown = 10;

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

}  // namespace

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
  log_notes(run.categories);
}

}  // namespace facetry

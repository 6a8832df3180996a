#include "project/reports/reports.h"

#include <fmt/format.h>

#include <deque>

#include "base/digest.h"
#include "base/text.h"
#include "facetry/input.h"
#include "io/export/report_writer.h"
#include "project/answers/adoption.h"
#include "project/reports/html_report.h"
#include "project/store/outputs.h"

namespace facetry {
namespace {

constexpr std::string_view kCommand = "discover";

/// Returns the version of each searched category's cached findings, by the category's key.
std::map<std::string, std::string> cached_versions(const Project& project) {
  std::map<std::string, std::string> versions;
  for (const auto& [path, category] : project.discovery_categories()) {
    const Provenance provenance = project.cache().provenance(category.name).value_or(Provenance());
    versions[path.key()] = provenance.stamp + provenance.inputs;
  }
  return versions;
}

bool is_stale(const Project& project, const DiscoveryCategory& category) {
  return project.cache().provenance(category.name).value_or(Provenance()).stamp !=
         discovery_stamp(project, category);
}

/// Throws if the pretrained vectors of the last search are gone, so that an automatic update does not
/// silently find less.
void require_same_vectors(const Project& project, const DiscoveryCategory& category) {
  const VectorChoice& vectors = settings_of(project, category).vectors;
  if (vectors.is_used && !path_of(vectors) && project.cache().has(category.name) &&
      project.cache().state(category.name).has_vectors) {
    throw InputError(
        "The reports were made with the pretrained model. Run facetry-fetch-model, or tools/fetch-model in a "
        "checkout.");
  }
}

void write_csv_reports(const Project& project, const Outputs& outputs,
                       const std::map<std::string, std::string>& versions,
                       const std::optional<NewDiscovery>& search) {
  std::deque<ReportWriter> reports;
  bool are_intact = true;
  for (const ReportFormat& format : report_formats()) {
    reports.emplace_back(format, project.folder(), outputs.folder());
    are_intact &= outputs.is_intact(std::string(format.file_name));
  }
  for (const auto& [path, category] : project.discovery_categories()) {
    const bool marks_new = search && category.reaches(search->subtree);
    const std::string key = path.key();
    if (are_intact && !marks_new && outputs.earlier().details.value(key, "") == versions.at(key)) {
      for (ReportWriter& report : reports) report.keep(path);
      continue;
    }
    const CategoryResult result{category.name, 0, project.cache().state(category.name).findings, {}};
    for (ReportWriter& report : reports) report.add(result, marks_new);
  }
  for (ReportWriter& report : reports) report.finish();
}

}  // namespace

std::vector<std::string> report_names() {
  std::vector<std::string> names{std::string(kHtmlReport), std::string(kRunRecord)};
  for (const ReportFormat& format : report_formats()) names.emplace_back(format.file_name);
  return names;
}

bool are_reports_stale(Project& project) {
  const OutputRecord record = read_output_record(project.folder(), kCommand);
  if (project.discovery_categories().empty() && record.files.empty()) return false;
  return project.answers().followed_taxonomy() != project.state().taxonomy ||
         record.details != nlohmann::json(cached_versions(project)) ||
         std::ranges::any_of(project.discovery_categories(),
                             [&](const auto& entry) { return is_stale(project, entry.second); });
}

std::vector<CategoryResult> update_reports(Project& project, ResourcePool& resources,
                                           const std::optional<NewDiscovery>& search, const RunOptions& run) {
  Outputs outputs(project, kCommand, report_names());
  if (const int renamed = follow_taxonomy(project); renamed > 0)
    run.on_message(Severity::note,
                   counted(renamed, "answer", "answers") + " followed your ids to new names.");
  std::vector<const DiscoveryCategory*> wanted;
  std::vector<std::string> names;
  for (const auto& [path, category] : project.discovery_categories()) {
    names.push_back(category.name);
    if (search && search->checks_inputs && category.reaches(search->subtree)) {
      wanted.push_back(&category);
    } else if (is_stale(project, category)) {
      require_same_vectors(project, category);
      wanted.push_back(&category);
    }
  }
  std::vector<CategoryResult> results = discover_categories(project, wanted, resources, run);

  const std::map<std::string, std::string> versions = cached_versions(project);
  write_csv_reports(project, outputs, versions, search);
  write_html_report(project, outputs.folder() / kHtmlReport);
  if (search) replace_file(outputs.folder() / kRunRecord, search->run_record(results));
  outputs.commit("", versions, run);
  project.cache().keep_only(names);
  return results;
}

std::vector<CategoryResult> update_stale_reports(Project& project, const RunOptions& run) {
  if (!are_reports_stale(project)) return {};
  ResourcePool resources;
  std::vector<CategoryResult> results = update_reports(project, resources, std::nullopt, run);
  if (!results.empty()) {
    run.on_message(Severity::note, fmt::format("Updated the reports for {}.",
                                               counted(results.size(), "category", "categories")));
  }
  return results;
}

std::vector<CategoryResult> refresh_reports(Project& project, const RunOptions& run) {
  if (!are_reports_stale(project)) return {};
  const auto held = project.lock(run);
  return update_stale_reports(project, run);
}

}  // namespace facetry

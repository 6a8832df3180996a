#include "project/tags/stamps.h"

#include "base/digest.h"
#include "project/reports/category_discovery.h"
#include "project/store/outputs.h"

namespace facetry {

/// The stamp includes the cached inputs, because findings can change while the state does not, as when a link
/// model's file is replaced.
const std::string& TaggingStamps::of_findings(const DiscoveryCategory* home) {
  const auto [entry, is_new] = by_home_.try_emplace(home);
  if (is_new)
    entry->second = discovery_stamp(*project_, *home) +
                    project_->cache().provenance(home->name).value_or(Provenance()).inputs;
  return entry->second;
}

std::string TaggingStamps::of(const StoredCategory& category) {
  const State& state = project_->state();
  const VectorChoice& vectors = state.settings.root().tagging_vectors;
  return sha256_of_parts({category.name, category.file, state.taxonomy, state.feed_values, state.labelled,
                          project_->answers_stamp(category.name),
                          of_findings(project_->home_of(CategoryPath(category.name))),
                          vectors.is_used ? vectors.path.string() : "none"});
}

std::string TaggingStamps::of(std::span<const StoredCategory> categories) {
  std::vector<std::string> stamps;
  for (const StoredCategory& category : categories) stamps.push_back(of(category));
  return sha256_of_parts(stamps);
}

std::vector<StoredCategory> TaggingCommand::categories(const Project& project) const {
  std::vector<StoredCategory> covered;
  for (const auto& [path, category] : project.state().categories) {
    if (covers(project.state().settings.of(path)) && !category.is_text_only) covered.push_back(category);
  }
  return covered;
}

bool TaggingCommand::is_stale(const Project& project) const {
  const std::vector<StoredCategory> covered = categories(project);
  const OutputRecord record = read_output_record(project.folder(), name);
  if (covered.empty() && record.files.empty()) return false;
  return record.derived_from != TaggingStamps(project).of(covered);
}

}  // namespace facetry

#include "labelling/update.h"

#include <spdlog/spdlog.h>

#include <future>
#include <map>

#include "catalog/input_error.h"
#include "discovery/type_index.h"
#include "gcn/trainers.h"
#include "labelling/adoption.h"
#include "labelling/publish.h"
#include "labelling/status.h"
#include "store/folder_lock.h"

namespace facetry {
namespace {

FolderLock lock(const Project& project) {
  return {project.folder(),
          [&] { spdlog::info("Waiting for another run in {} to finish.", project.folder().string()); }};
}

DiscoveryOptions options_of(const RunSettings& settings) {
  return {settings.is_published ? Method::published : Method::mended, settings.percentile, settings.precision,
          settings.seed};
}

Resources resources_of(const RunSettings& settings, const Taxonomy& taxonomy) {
  ResourcePaths paths{settings.link_model.empty() ? shipped_link_model()
                                                  : std::filesystem::path(settings.link_model)};
  if (settings.has_vectors) {
    paths.pretrained =
        settings.vectors.empty() ? fetched_vectors() : std::optional<std::filesystem::path>(settings.vectors);
    if (!paths.pretrained)
      throw InputError(
          "The reports were made with the pretrained model. Run tools/fetch-model on this machine.");
  }
  Resources resources = load_resources(paths);
  resources.type_index = std::make_shared<const TypeIndex>(taxonomy, resources.lexicon);
  return resources;
}

/// Categories on their way through the job.
class Batch {
 public:
  explicit Batch(Project& project) : project_(&project) {}

  /// The state's findings and stamp are yet to come. Without listings, those of the cache are taken.
  void add(CategoryState state, std::vector<Listing> listings = {}) {
    // The stamp is read first, so that an answer that arrives meanwhile leaves the category stale.
    state.stamp = project_->answers().stamp(CategoryPath(state.name));
    Decided decided = project_->decide(state.name, state.types);
    update_.conflicts += decided.conflicts.size();
    update_.unmatched += decided.unmatched.size();
    std::erase_if(decided.types, [](const AttributeType& type) { return type.values.empty(); });
    categories_.push_back(
        {state.name, std::move(listings), std::move(decided.types), std::move(decided.decisions)});
    states_.push_back(std::move(state));
  }

  /// `resources_for(settings)` is called from many threads.
  void run(const auto& resources_for, const JobOptions& options) {
    const CategoryCache& cache = project_->cache();
    const auto job = [&](const Category& given) {
      const RunSettings& settings = states_[&given - categories_.data()].settings;
      std::optional<Category> cached;
      if (given.listings.empty()) {
        cached = {given.name, cache.listings(given.name), given.types, given.decisions};
      } else {
        cache.keep(given.name, given.listings);
      }
      Findings findings = discover(cached ? *cached : given, resources_for(settings), options_of(settings));
      cache.keep(given.name, std::exchange(findings.glossary, {}));  // Thousands would not fit in memory.
      return findings;
    };
    update_.results = run_side_by_side(categories_, job, options);
  }

  /// The states go last: until then, the next command sees that the reports are behind.
  Update publish(const std::optional<CategoryPath>& searched) && {
    update_.copies = publish_reports(*project_, update_.results, searched);
    for (std::size_t i = 0; i < states_.size(); ++i) {
      if (update_.results[i].failure) continue;
      CategoryState state = std::move(states_[i]);
      state.findings = update_.results[i].findings;
      project_->cache().keep(state);
    }
    return std::move(update_);
  }

 private:
  Project* project_;
  std::vector<Category> categories_;
  std::vector<CategoryState> states_;
  Update update_;
};

/// LibTorch takes as long to load as the first stages take to run. If it fails to, they will say so.
std::future<void> load_trainers_meanwhile() {
  return std::async(std::launch::async, [] { trainers(); });
}

}  // namespace

RunSettings settings_of(const DiscoveryOptions& options, const ResourcePaths& paths) {
  const bool are_named = paths.pretrained && paths.pretrained != fetched_vectors();
  return {.is_published = options.method == Method::published,
          .percentile = options.percentile,
          .precision = options.precision,
          .seed = options.seed,
          .link_model = paths.link_model == shipped_link_model() ? "" : absolute(paths.link_model).string(),
          .has_vectors = paths.pretrained.has_value(),
          .vectors = are_named ? absolute(*paths.pretrained).string() : ""};
}

Update search_catalog(Project& project, Catalog catalog, const CategoryPath& subtree,
                      const Resources& resources, const RunSettings& settings, const JobOptions& options) {
  const FolderLock held = lock(project);
  [[maybe_unused]] const std::future<void> loading = load_trainers_meanwhile();
  const int renamed = project.answers().follow_ids(named_ids(catalog.taxonomy));
  project.cache().keep(catalog.taxonomy);
  project.set_taxonomy(std::move(catalog.taxonomy));
  note_adoptions(project);
  Batch batch(project);
  for (auto& [name, listings, types, decisions] : catalog.categories) {
    CategoryState state{name, listings.size(), std::move(types), settings, {}, {}};
    batch.add(std::move(state), std::move(listings));
  }
  batch.run([&](const RunSettings& /*settings*/) { return std::cref(resources); }, options);
  Update update = std::move(batch).publish(subtree);
  project.cache().remove_stale(subtree, update.results);
  update.renamed = renamed;
  update.unmatched += answers_without_a_category(project, subtree).size();
  return update;
}

Update refresh_reports(Project& project, const JobOptions& options) {
  const auto stale_categories = [&] {
    std::vector<CategoryCache::Entry> entries = project.cache().entries();
    std::erase_if(entries, [&](const auto& entry) {
      return entry.stamp == project.answers().stamp(CategoryPath(entry.name));
    });
    return entries;
  };
  if (stale_categories().empty()) return {};
  const FolderLock held = lock(project);
  [[maybe_unused]] const std::future<void> loading = load_trainers_meanwhile();
  Batch batch(project);
  std::map<RunSettings, Resources> resources;
  for (const CategoryCache::Entry& entry : stale_categories()) {
    CategoryState state = project.cache().state(entry.name);
    state.findings = {};
    if (!resources.contains(state.settings))
      resources.emplace(state.settings, resources_of(state.settings, project.taxonomy()));
    batch.add(std::move(state));
  }
  if (resources.empty()) return {};
  batch.run([&](const RunSettings& settings) -> const Resources& { return resources.at(settings); }, options);
  return std::move(batch).publish(std::nullopt);
}

}  // namespace facetry

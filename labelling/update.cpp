#include "labelling/update.h"

#include <spdlog/spdlog.h>

#include <future>
#include <map>

#include "catalog/input_error.h"
#include "catalog/parallel.h"
#include "discovery/type_index.h"
#include "gcn/trainers.h"
#include "keywords/tokens.h"
#include "labelling/adoption.h"
#include "labelling/batch.h"
#include "store/folder_lock.h"

namespace facetry {
namespace {

FolderLock lock(const Project& project) {
  return {project.folder(),
          [&] { spdlog::info("Waiting for another run in {} to finish.", project.folder().string()); }};
}

Resources resources_of(const RunSettings& settings, const Taxonomy& taxonomy) {
  ResourcePaths paths{settings.link_model.empty() ? shipped_link_model()
                                                  : std::filesystem::path(settings.link_model)};
  if (settings.has_vectors) {
    paths.pretrained =
        settings.vectors.empty() ? fetched_vectors() : std::optional<std::filesystem::path>(settings.vectors);
    if (!paths.pretrained)
      throw InputError(
          "The reports were made with the pretrained model. Run facetry-fetch-model, or tools/fetch-model in "
          "a checkout.");
  }
  Resources resources = load_resources(paths);
  resources.type_index = std::make_shared<const TypeIndex>(taxonomy, resources.lexicon);
  return resources;
}

/// LibTorch takes as long to load as the first stages take to run.
std::future<void> load_trainers_meanwhile(int threads) {
  // At first use, oneTBB and the tokenizer's thread-local state need the loader, which LibTorch is about to
  // hold.
  tokenize("Größe 红色");
  with_threads(threads, [] { do_both([] {}, [] {}); });
  return std::async(std::launch::async, [] { trainers(); });
}

void take_taxonomy(Project& project, Taxonomy taxonomy, Batch& batch) {
  batch.count_renamed(project.answers().follow_ids(named_ids(taxonomy)));
  project.cache().keep(taxonomy);
  project.set_taxonomy(std::move(taxonomy));
  // What a feed's columns lack, no one has removed.
  if (!project.taxonomy().source.path.empty()) note_adoptions(project);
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

Update search_catalog(Project& project, const Feed& feed, const CategoryPath& subtree,
                      const Resources& resources, const RunSettings& settings, const UpdateOptions& options) {
  const FolderLock held = lock(project);
  std::future<void> loading = load_trainers_meanwhile(options.job.threads);
  Batch batch(project, Stage::Purpose::search);
  take_taxonomy(project, feed.taxonomy, batch);
  for (const Shelf& shelf : feed.shelves) {
    batch.add(shelf.name, shelf.size(), [&] {
      return std::pair(CategoryState{shelf.name, shelf.size(), feed.types_of(shelf), settings, {}, {}},
                       shelf.load());
    });
  }
  batch.run([&](const RunSettings& /*settings*/) { return std::cref(resources); }, options.job);
  loading.get();  // Without LibTorch the categories have failed through no fault of theirs.
  return batch.publish(subtree, options.add_reports);
}

Update merge_searches(Project& project, std::span<const std::filesystem::path> parts,
                      const Taxonomy& taxonomy, const AddReports& add_reports) {
  const FolderLock held = lock(project);
  Batch batch(project, Stage::Purpose::refresh);
  take_taxonomy(project, taxonomy, batch);
  for (const std::filesystem::path& part : parts) batch.adopt(CategoryCache(part));
  return batch.publish(CategoryPath(), add_reports);
}

Update refresh_reports(Project& project, const UpdateOptions& options) {
  const auto stale_categories = [&] {
    std::vector<CategoryCache::Entry> entries = project.cache().entries();
    std::erase_if(entries, [&](const auto& entry) {
      return entry.stamp == project.answers().stamp(CategoryPath(entry.name));
    });
    return entries;
  };
  finish_commits(project.folder());
  if (stale_categories().empty()) return {};
  const FolderLock held = lock(project);
  [[maybe_unused]] const std::future<void> loading = load_trainers_meanwhile(options.job.threads);
  Batch batch(project, Stage::Purpose::refresh);
  std::map<RunSettings, Resources> resources;
  for (const CategoryCache::Entry& entry : stale_categories()) {
    const CategoryState state = project.cache().state(entry.name);
    if (!resources.contains(state.settings))
      resources.emplace(state.settings, resources_of(state.settings, project.taxonomy()));
    batch.add(entry.name, state.listings, [&project, name = entry.name] {
      return std::pair(project.cache().state(name), std::vector<Listing>());
    });
  }
  if (resources.empty()) return {};
  batch.run([&](const RunSettings& settings) { return std::cref(resources.at(settings)); }, options.job);
  return batch.publish(std::nullopt, options.add_reports);
}

}  // namespace facetry

#include "project/category_search.h"

#include <fmt/format.h>

#include <algorithm>
#include <future>
#include <mutex>

#include "catalog/digest.h"
#include "catalog/input_error.h"
#include "catalog/parallel.h"
#include "discovery/job.h"
#include "discovery/type_index.h"
#include "discovery/type_names.h"
#include "gcn/trainers.h"
#include "keywords/tokens.h"
#include "store/cache_format.h"

namespace facetry {
namespace {

/// All that one category's job needs.
struct SearchTask {
  Category category;  ///< With the answers taken in.
  CategoryState state;
  std::string stamp;
  const DiscoverySettings* settings = nullptr;
  const Resources* resources = nullptr;
};

/// Of all that the job reads, but for the other categories' types. The order of the listings does not count.
std::string digest_of_inputs(const SearchTask& task) {
  const Category& category = task.category;
  std::vector<std::string> parts;
  parts.reserve(category.listings.size());
  for (const Listing& listing : category.listings)
    parts.push_back(listing.title + '\0' + listing.description);
  std::ranges::sort(parts);
  for (const Decision& decision : category.decisions) {
    parts.push_back(fmt::format("{}\n{}\n{}\n{}\n{}", static_cast<int>(decision.kind), decision.type,
                                decision.wording, fmt::join(decision.spellings, "\n"),
                                decision.is_inherited));
  }
  parts.insert(parts.end(), {encode(task.state), encode(CategoryState{"", 0, category.types}),
                             settings_text(*task.settings), task.resources->digest});
  return sha256_of_parts(parts);
}

/// The cache's findings, if they are whole and the job would give them again.
std::optional<Findings> found_before(const CategoryCache& cache, const SearchTask& task,
                                     const std::string& inputs) try {
  const std::string& name = task.category.name;
  if (cache.provenance(name).value_or(Provenance()).inputs != inputs) return std::nullopt;
  Findings findings = cache.state(name).findings;
  const std::vector<NewType>& types = findings.new_types;
  const NameSources sources{task.resources->lexicon.wordnet, nullptr, task.resources->type_index.get()};
  if (task.settings->options.method != Method::published &&
      !std::ranges::equal(choose_names(types, task.category, sources), types, {}, {},
                          &NewType::suggested_name))
    return std::nullopt;
  findings.glossary = cache.glossary(name);
  findings.is_reused = true;
  return findings;
} catch (const InputError&) {
  return std::nullopt;
}

/// The rows themselves stay in the cache, so that memory does not grow with the categories.
void keep_summary(Findings findings, CategoryResult& result) {
  const auto values_that_are = [&](Status status) -> std::size_t {
    return std::ranges::count(findings.values, status, &ProposedValue::status);
  };
  result.rows = {findings.values.size(),
                 findings.values.size() - values_that_are(Status::accepted),
                 values_that_are(Status::confident),
                 findings.new_types.size(),
                 findings.synonyms.size(),
                 findings.synonyms.size() -
                     std::ranges::count(findings.synonyms, Status::accepted, &ProposedSynonym::status)};
  result.findings.notes = std::move(findings.notes);
  result.findings.counts = std::move(findings.counts);
  result.findings.stage_seconds = std::move(findings.stage_seconds);
  result.findings.is_reused = findings.is_reused;
}

/// Throws only what is no fault of the category, such as a full disk or memory.
void run_task(const CategoryCache& cache, SearchTask task, CategoryResult& result) {
  Provenance provenance{task.stamp, digest_of_inputs(task)};
  std::optional<Findings> findings = found_before(cache, task, provenance.inputs);
  try {
    if (!findings) findings = discover(task.category, *task.resources, task.settings->options);
  } catch (const std::bad_alloc&) {
    throw;
  } catch (const std::exception& error) {
    trainers();  // Without LibTorch every category fails, and this throws.
    result.failure = error.what();
    findings.emplace().notes = {fmt::format("The search failed: {}", error.what())};
    provenance.inputs.clear();
  }
  const Glossary glossary = std::exchange(findings->glossary, {});
  task.state.findings = std::move(*findings);
  if (!task.state.findings.is_reused || cache.provenance(task.state.name) != provenance)
    cache.keep(task.state, glossary, provenance);
  keep_summary(std::move(task.state.findings), result);
}

/// Without the listings, which any thread may read.
SearchTask prepare_task(Project& project, const SearchedCategory& searched, ResourcePool& resources) {
  SearchTask task;
  // The stamp is read first, so that an answer that arrives meanwhile leaves the category stale.
  task.stamp = search_stamp(project, searched);
  task.settings = &settings_of(project, searched);
  task.resources = &resources.load(*task.settings);
  task.state = {searched.name,
                searched.listings(),
                project.types_of(searched),
                {},
                task.resources->lexicon.pretrained != nullptr};
  Decided decided = project.decide(searched.name, task.state.types);
  std::erase_if(decided.types, [](const AttributeType& type) { return type.values.empty(); });
  task.category = {searched.name, {}, std::move(decided.types), std::move(decided.decisions)};
  return task;
}

/// LibTorch takes as long to load as the first stages take to run.
std::future<void> load_trainers_meanwhile(int threads) {
  // At first use, oneTBB and the tokenizer's thread-local state need the loader, which LibTorch is about to
  // hold.
  tokenize("Größe 红色");
  with_threads(threads, [] { do_both([] {}, [] {}); });
  return std::async(std::launch::async, [] { trainers(); });
}

}  // namespace

ResourcePaths resource_paths(const DiscoverySettings& settings) {
  return {settings.link_model.empty() ? shipped_link_model() : settings.link_model,
          path_of(settings.vectors)};
}

Resources& ResourcePool::load(const DiscoverySettings& settings) {
  const std::pair key(settings.link_model, settings.vectors);
  if (!loaded_.contains(key)) loaded_.emplace(key, load_resources(resource_paths(settings)));
  return loaded_.at(key);
}

const DiscoverySettings& settings_of(const Project& project, const SearchedCategory& category) {
  return project.state().settings.of(CategoryPath(category.parts.front().name)).discovery;
}

std::string search_stamp(const Project& project, const SearchedCategory& category) {
  const State& state = project.state();
  // The whole taxonomy counts, as any of its types may lend its name to a proposed one.
  std::vector parts{category.name, state.taxonomy, state.feed_values, project.answers_stamp(category.name),
                    settings_text(settings_of(project, category))};
  for (const StoredCategory& part : category.parts) parts.insert(parts.end(), {part.name, part.file});
  return sha256_of_parts(parts);
}

std::vector<CategoryResult> search_categories(Project& project,
                                              std::span<const SearchedCategory* const> categories,
                                              ResourcePool& resources, const RunOptions& run) {
  if (categories.empty()) return {};
  [[maybe_unused]] const std::future<void> loading = load_trainers_meanwhile(run.threads);
  std::vector<CategoryResult> results;
  for (const SearchedCategory* category : categories) {
    results.push_back({category->name, category->listings(), {}, {}});
    Resources& loaded = resources.load(settings_of(project, *category));
    if (!loaded.type_index)
      loaded.type_index = std::make_shared<const TypeIndex>(project.taxonomy(), loaded.lexicon);
  }

  std::mutex mutex;
  std::exception_ptr fault;
  const auto job = [&](std::size_t i) {
    std::unique_lock lock(mutex);
    if (fault) return;
    try {
      SearchTask task = prepare_task(project, *categories[i], resources);
      lock.unlock();
      for (const StoredCategory& part : categories[i]->parts)
        std::ranges::move(project.state_folder().listings(part).load(),
                          std::back_inserter(task.category.listings));
      run_task(project.cache(), std::move(task), results[i]);
    } catch (const std::exception&) {
      if (!lock) lock.lock();
      fault = std::current_exception();
    }
  };
  std::size_t done = 0;
  run.on_progress(done, results.size());
  run_side_by_side(results, job, {run.threads, [&](const CategoryResult& /*result*/) {
                                    run.on_progress(++done, results.size());
                                  }});
  if (fault) std::rethrow_exception(fault);
  return results;
}

}  // namespace facetry

#include "project/reports/category_discovery.h"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <future>
#include <mutex>

#include "base/digest.h"
#include "base/parallel.h"
#include "discovery/naming/type_index.h"
#include "discovery/naming/type_names.h"
#include "facetry/input.h"
#include "gcn/trainers.h"
#include "keywords/words/tokens.h"
#include "project/store/cache_format.h"

namespace facetry {
namespace {

/// All that one category's job needs.
struct SearchTask {
  Category category;  ///< The category, with people's answers applied.
  CategoryState state;
  std::string stamp;
  const DiscoverySettings* settings = nullptr;
  const Resources* resources = nullptr;
};

/// Digests everything that the job reads, except other categories' types. The order of the listings does not
/// matter.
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

/// Returns the cached findings, if they are undamaged and the job would give them again.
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

/// Keeps only counts and notes in the result. The rows stay in the cache, so that memory does not grow with
/// the number of categories.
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

/// Runs one category's job and caches its findings. It throws only for faults of the machine, such as a full
/// disk.
void run_task(const CategoryCache& cache, SearchTask task, CategoryResult& result) {
  const auto start = std::chrono::steady_clock::now();
  Provenance provenance{task.stamp, digest_of_inputs(task)};
  std::optional<Findings> findings = found_before(cache, task, provenance.inputs);
  try {
    if (!findings) findings = discover_category(task.category, *task.resources, task.settings->options);
  } catch (const std::bad_alloc&) {
    throw;
  } catch (const std::exception& error) {
    trainers();  // This throws if LibTorch is missing, which should end the run and not fail each category.
    result.failure = error.what();
    findings.emplace().notes = {fmt::format("The search failed: {}", error.what())};
    provenance.inputs.clear();
  }
  const Glossary glossary = std::exchange(findings->glossary, {});
  task.state.findings = std::move(*findings);
  if (!task.state.findings.is_reused || cache.provenance(task.state.name) != provenance)
    cache.keep(task.state, glossary, provenance);
  keep_summary(std::move(task.state.findings), result);
  result.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

/// Prepares a task without its listings, which the worker loads later, outside the lock.
SearchTask prepare_task(Project& project, const DiscoveryCategory& searched, ResourcePool& resources) {
  SearchTask task;
  // The stamp is read first, so that an answer that arrives meanwhile leaves the category stale.
  task.stamp = discovery_stamp(project, searched);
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

/// Loads LibTorch in the background, because that takes as long as the first stages of a job.
std::future<void> load_trainers_meanwhile(int threads) {
  // oneTBB and the tokenizer are used once first. Their first use needs the dynamic loader's lock, which
  // loading LibTorch holds for long.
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

const DiscoverySettings& settings_of(const Project& project, const DiscoveryCategory& category) {
  return project.state().settings.of(CategoryPath(category.parts.front().name)).discovery;
}

std::string discovery_stamp(const Project& project, const DiscoveryCategory& category) {
  const State& state = project.state();
  // The whole taxonomy counts, as any of its types may lend its name to a proposed one.
  std::vector parts{category.name, state.taxonomy, state.feed_values, project.answers_stamp(category.name),
                    settings_text(settings_of(project, category))};
  for (const StoredCategory& part : category.parts) parts.insert(parts.end(), {part.name, part.file});
  return sha256_of_parts(parts);
}

std::vector<CategoryResult> discover_categories(Project& project,
                                                std::span<const DiscoveryCategory* const> categories,
                                                ResourcePool& resources, const RunOptions& run) {
  if (categories.empty()) return {};
  [[maybe_unused]] const std::future<void> loading = load_trainers_meanwhile(run.threads);
  std::vector<CategoryResult> results;
  std::vector<std::size_t> sizes;
  for (const DiscoveryCategory* category : categories) {
    results.push_back({category->name, sizes.emplace_back(category->listings()), {}, {}});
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
  run.on_progress(0, results.size());
  for_each_largest_first(sizes, run.threads, job,
                         [&](std::size_t done) { run.on_progress(done, results.size()); });
  if (fault) std::rethrow_exception(fault);
  return results;
}

}  // namespace facetry

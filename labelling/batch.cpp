#include "labelling/batch.h"

#include <fmt/format.h>

#include <algorithm>
#include <mutex>

#include "catalog/digest.h"
#include "catalog/input_error.h"
#include "discovery/type_names.h"
#include "labelling/publish.h"
#include "labelling/status.h"
#include "store/cache_format.h"

namespace facetry {
namespace {

DiscoveryOptions options_of(const RunSettings& settings) {
  return {settings.is_published ? Method::published : Method::mended, settings.percentile, settings.precision,
          settings.seed};
}

/// Of all that the job reads, but for the other categories' types. The order of the listings does not count.
std::string digest_of_inputs(const Category& category, const CategoryState& state,
                             const Resources& resources) {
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
  parts.push_back(encode(CategoryState{state.name, 0, state.types, state.settings, {}, {}}));
  parts.push_back(encode(CategoryState{state.name, 0, category.types, {}, {}, {}}));
  parts.push_back(resources.digest);
  return sha256(fmt::to_string(fmt::join(parts, std::string(1, '\0'))));
}

/// The cache's state, if it is whole and the job would give it again.
std::optional<CategoryState> finished_before(const CategoryCache& cache, const Category& category,
                                             const CategoryState& wanted, const Resources& resources) try {
  CategoryState state = cache.state(category.name);
  if (state.inputs != wanted.inputs) return std::nullopt;
  const std::vector<NewType>& types = state.findings.new_types;
  const NameSources sources{resources.lexicon.wordnet, nullptr, resources.type_index.get()};
  if (!wanted.settings.is_published &&
      !std::ranges::equal(choose_names(types, category, sources), types, {}, {}, &NewType::suggested_name))
    return std::nullopt;
  std::ignore = std::pair(cache.listings(category.name), cache.glossary(category.name));
  return state;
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

}  // namespace

Batch::Batch(Project& project, Stage::Purpose purpose)
    : project_(&project), stage_(project.folder(), purpose) {
  project.cache().stage_in(stage_.folder());
}

Batch::~Batch() { project_->cache() = CategoryCache(project_->folder()); }

void Batch::add(const std::string& category, std::size_t listings, Load load) {
  update_.results.push_back({category, listings, {}, {}});
  loads_.push_back(std::move(load));
}

void Batch::adopt(const CategoryCache& other) {
  for (const std::string& name : other.categories()) {
    CategoryState state = other.state(name);
    project_->cache().copy_from(other, name);
    keep_summary(std::move(state.findings), update_.results.emplace_back(name, state.listings));
  }
}

Category Batch::decided(CategoryState& state, std::vector<Listing> listings) {
  // The stamp is read first, so that an answer that arrives meanwhile leaves the category stale.
  state.stamp = project_->answers().stamp(CategoryPath(state.name));
  Decided decided = project_->decide(state.name, state.types);
  update_.conflicts += decided.conflicts.size();
  update_.unmatched += decided.unmatched.size();
  std::erase_if(decided.types, [](const AttributeType& type) { return type.values.empty(); });
  return {state.name, std::move(listings), std::move(decided.types), std::move(decided.decisions)};
}

Findings Batch::findings_of(const Category& given, CategoryState state, const Resources& resources) const {
  const CategoryCache& cache = project_->cache();
  std::optional<Category> cached;
  if (given.listings.empty()) cached = {given.name, cache.listings(given.name), given.types, given.decisions};
  const Category& category = cached ? *cached : given;
  state.inputs = digest_of_inputs(category, state, resources);

  std::optional<CategoryState> earlier = finished_before(cache, category, state, resources);
  if (!earlier && cache.unstage(category.name)) earlier = finished_before(cache, category, state, resources);
  if (earlier) {
    state.findings = std::move(earlier->findings);
  } else {
    state.findings = discover(category, resources, options_of(state.settings));
    if (!cached) cache.keep(category.name, category.listings);
    cache.keep(category.name, std::exchange(state.findings.glossary, {}));
  }
  if (!earlier || earlier->stamp != state.stamp) cache.keep(state);  // Last, as it vouches for the others.
  state.findings.is_reused = earlier.has_value();
  return std::move(state.findings);
}

void Batch::run(const ResourcesFor& resources_for, const JobOptions& options) {
  // What is no fault of one category, such as a full disk or memory, must not cost it its rows.
  std::mutex mutex;
  std::exception_ptr fault;
  const auto job = [&](std::size_t i) {
    if (const std::scoped_lock lock(mutex); fault) return;
    bool is_ready = false;
    try {
      auto [state, listings] = loads_[i]();
      std::unique_lock lock(mutex);
      const Category category = decided(state, std::move(listings));
      lock.unlock();
      const Resources& resources = resources_for(state.settings);
      is_ready = true;
      keep_summary(findings_of(category, std::move(state), resources), update_.results[i]);
    } catch (const std::exception& error) {
      const std::scoped_lock lock(mutex);
      if (!is_ready || dynamic_cast<const std::system_error*>(&error) ||
          dynamic_cast<const std::bad_alloc*>(&error))
        fault = std::current_exception();
      throw;
    }
  };
  run_side_by_side(update_.results, job, options);
  if (fault) std::rethrow_exception(fault);
}

Update Batch::publish(const std::optional<CategoryPath>& searched, const AddReports& add_reports) {
  const std::vector<std::filesystem::path> removals = project_->cache().drop_stale(searched, update_.results);
  if (searched) update_.unmatched += answers_without_a_category(*project_, *searched).size();
  const Drafts drafts = draft_reports(*project_, update_.results, searched, stage_.folder());
  update_.copies = drafts.copies;
  add_reports(update_, stage_.folder());
  stage_.commit(removals);
  project_->answers().set_report_digests(drafts.digests);
  return std::move(update_);
}

}  // namespace facetry

#include "project/project.h"

#include <fmt/format.h>

#include "base/file.h"
#include "base/text.h"
#include "facetry/input.h"
#include "keywords/words/near_matches.h"
#include "project/store/staging_folder.h"
#include "project/store/upgrade.h"

namespace facetry {
namespace {

std::filesystem::path prepared(std::filesystem::path folder) {
  if (std::error_code error; !exists(folder / "labels.db", error)) prepare_output_folder(folder);
  return folder;
}

[[noreturn]] void reject_as_unsearched(const std::filesystem::path& folder) {
  throw InputError(fmt::format("{} has no searched listings. Run `discover` with `listings` on it first.",
                               folder.string()));
}

}  // namespace

std::size_t DiscoveryCategory::listings() const {
  std::size_t count = 0;
  for (const StoredCategory& part : parts) count += part.listings;
  return count;
}

bool DiscoveryCategory::reaches(const CategoryPath& subtree) const {
  return std::ranges::any_of(
      parts, [&](const StoredCategory& part) { return subtree.contains(CategoryPath(part.name)); });
}

bool Project::is_one(const std::filesystem::path& folder) {
  return exists(folder / "labels.db") || StateFolder(folder).has_state();
}

std::filesystem::path Project::existing(const std::filesystem::path& folder) {
  if (!is_one(folder)) reject_as_unsearched(folder);
  return folder;
}

Project::Project(const std::filesystem::path& folder)
    : folder_(prepared(folder)), answers_(folder), cache_(folder), state_folder_(folder) {
  if (has_open_commit(folder) || needs_upgrade(folder)) {
    const FolderLock held(folder, [] {});
    finish_commit(folder);
    if (needs_upgrade(folder)) upgrade_folder(folder, answers_);
  }
  take_state(state_folder_.load());
}

std::unique_ptr<FolderLock> Project::lock(const RunOptions& run) {
  auto held = std::make_unique<FolderLock>(folder_, [&] {
    run.on_message(Severity::note, fmt::format("Waiting for another run in {} to finish.", folder_.string()));
  });
  finish_commit(folder_);
  take_state(state_folder_.load());
  return held;
}

void Project::set_state(State state) {
  note_pools();  // The last run may have been killed before it recorded its pools.
  state_folder_.save(state);
  take_state(std::move(state));
  note_pools();
}

/// Records which categories have joined or left a pool. A member that leaves keeps the pool's answers so far.
/// If the pool itself is gone, any later answer must come from a sheet that was handed out earlier, so it
/// applies to the member too.
void Project::note_pools() {
  std::vector<PoolMember> changes;
  std::map<CategoryPath, CategoryPath> unnoted = pool_of_;
  for (PoolMember& noted : answers_.pool_members()) {
    const CategoryPath pool(noted.pool);
    const auto present = unnoted.find(CategoryPath(noted.member));
    if (!noted.left_at.empty()) continue;
    if (present != unnoted.end() && present->second == pool) {
      unnoted.erase(present);
    } else if (searched_.contains(pool)) {
      changes.push_back({noted.pool, noted.member, answers_.latest_time()});
    }
  }
  for (const auto& [member, pool] : unnoted)
    changes.push_back({searched_.at(pool).name, state_.categories.at(member).name, ""});
  answers_.note_members(changes);
  past_pools_.reset();
}

const std::map<CategoryPath, Pool>& Project::past_pools() {
  if (!past_pools_) {
    past_pools_.emplace();
    for (const auto& [pool, member, left_at] : answers_.pool_members())
      past_pools_->try_emplace(CategoryPath(pool), pool).first->second.members.push_back(member);
  }
  return *past_pools_;
}

void Project::take_state(State state) {
  if (state.taxonomy != state_.taxonomy || state.feed_values != state_.feed_values) taxonomy_.reset();
  past_pools_.reset();
  decider_.forget_taxonomy();
  state_ = std::move(state);
  searched_.clear();
  pool_of_.clear();
  std::vector<PoolCandidate> candidates;
  for (const auto& [path, category] : state_.categories) {
    const DiscoverySettings& settings = state_.settings.of(path).discovery;
    if (!settings.is_on) continue;
    searched_.emplace(path, DiscoveryCategory{category.name, {category}});
    candidates.push_back({category.name, category.listings < settings.pool_below});
  }
  for (const auto& [name, members] : pools_of(candidates)) {
    DiscoveryCategory& pool = searched_.try_emplace(CategoryPath(name), name).first->second;
    pool.members = members;
    for (const std::string& member : members) {
      pool.parts.push_back(searched_.extract(CategoryPath(member)).mapped().parts.front());
      pool_of_.emplace(member, name);
    }
  }
}

const Taxonomy& Project::taxonomy() {
  if (!taxonomy_) {
    Taxonomy whole = state_folder_.taxonomy(state_.taxonomy);
    whole.add(state_folder_.taxonomy(state_.feed_values));
    taxonomy_ = std::move(whole);
  }
  return *taxonomy_;
}

std::vector<AttributeType> Project::types_of(const std::string& category) {
  std::vector paths{CategoryPath(category)};
  if (const auto pool = past_pools().find(paths.front()); pool != past_pools().end()) {
    for (const std::string& member : pool->second.members) paths.emplace_back(member);
  }
  for (const std::string& member : members_of(category)) paths.emplace_back(member);
  return taxonomy().types_of(paths);
}

std::vector<AttributeType> Project::types_of(const DiscoveryCategory& category) {
  // Version 0.1 kept a pool's listings under the pool's own name.
  if (category.parts.front().is_text_only) return types_of(category.name);
  std::vector<CategoryPath> paths;
  paths.reserve(category.parts.size());
  for (const StoredCategory& part : category.parts) paths.emplace_back(part.name);
  return taxonomy().types_of(paths);
}

const DiscoveryCategory* Project::home_of(const CategoryPath& category) const {
  const auto pool = pool_of_.find(category);
  const auto home = searched_.find(pool == pool_of_.end() ? category : pool->second);
  return home == searched_.end() ? nullptr : &home->second;
}

std::vector<std::string> Project::searched_in(const std::string& subtree) const {
  if (searched_.empty()) reject_as_unsearched(folder_);
  const CategoryPath root(subtree);
  std::vector<std::string> all;
  std::vector<std::string> found;
  for (const auto& [path, category] : searched_) {
    all.push_back(category.name);
    if (category.reaches(root)) found.push_back(category.name);
  }
  if (!found.empty()) return found;
  throw InputError(fmt::format("{} has no category \"{}\". The nearest are {}.", folder_.string(), subtree,
                               quoted_list(near_matches(subtree, all))));
}

std::vector<Pool> Project::pools() const {
  std::vector<Pool> found;
  for (const auto& [path, category] : searched_) {
    if (!category.members.empty()) found.push_back({category.name, category.members});
  }
  return found;
}

std::span<const std::string> Project::members_of(const std::string& category) const {
  const auto found = searched_.find(CategoryPath(category));
  return found == searched_.end() ? std::span<const std::string>() : found->second.members;
}

std::vector<Answer> Project::answers_in(const std::string& category) const {
  return answers_.answers_in(CategoryPath(category), members_of(category));
}

std::string Project::answers_stamp(const std::string& category) const {
  return answers_.stamp(CategoryPath(category), members_of(category));
}

Decided Project::decide(const std::string& category, std::vector<AttributeType> types,
                        std::span<const Answer> pending) {
  std::vector<Answer> answers = answers_in(category);
  answers.insert(answers.end(), pending.begin(), pending.end());
  return decider_.decide(category, std::move(types), answers);
}

}  // namespace facetry

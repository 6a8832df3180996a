#include "labelling/project.h"

#include <fmt/format.h>

#include "catalog/file.h"
#include "catalog/input_error.h"
#include "catalog/text.h"
#include "keywords/near_matches.h"
#include "store/stage.h"

namespace facetry {
namespace {

std::filesystem::path prepared(std::filesystem::path folder) {
  if (std::error_code error; !exists(folder / "labels.db", error)) prepare_output_folder(folder);
  return folder;
}

[[noreturn]] void reject_as_unsearched(const std::filesystem::path& folder) {
  throw InputError(fmt::format("{0} has no cache. Run `facetry discover --out {0}` first.", folder.string()));
}

}  // namespace

std::vector<std::string> searched_categories(const std::filesystem::path& folder,
                                             const std::string& subtree) {
  finish_commits(folder);
  const CategoryCache cache(folder);
  std::vector<std::string> found = cache.categories(CategoryPath(subtree));
  if (!found.empty()) return found;
  const std::vector<std::string> all = cache.categories();
  if (all.empty()) reject_as_unsearched(folder);
  throw InputError(fmt::format("{} has no category \"{}\". The nearest are {}.", folder.string(), subtree,
                               quoted_list(near_matches(subtree, all))));
}

std::filesystem::path Project::existing(const std::filesystem::path& folder) {
  if (!exists(folder / "labels.db") && !exists(folder / "cache")) reject_as_unsearched(folder);
  return folder;
}

Project::Project(const std::filesystem::path& folder)
    : folder_(prepared(folder)), answers_(folder), cache_(folder) {}

const Taxonomy& Project::taxonomy() {
  if (!taxonomy_) taxonomy_ = cache_.taxonomy();
  return *taxonomy_;
}

void Project::set_taxonomy(Taxonomy taxonomy) {
  taxonomy_ = std::move(taxonomy);
  decider_.forget_taxonomy();
}

Decided Project::decide(const std::string& category, std::vector<AttributeType> types,
                        std::span<const Answer> pending) {
  std::vector<Answer> answers = answers_.answers_in(CategoryPath(category));
  answers.insert(answers.end(), pending.begin(), pending.end());
  return decider_.decide(category, std::move(types), answers);
}

}  // namespace facetry

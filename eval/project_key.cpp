#include "eval/project_key.h"

#include <fmt/core.h>

#include <algorithm>

#include "project/project.h"

namespace facetry {
namespace {

AnswerKey key_of(const Decided& decided, std::span<const Listing> listings) {
  AnswerKey::ValuesByType values;
  for (const AttributeType& type : decided.types) {
    for (const KnownValue& value : type.values) {
      values[type.name].insert(answer_form(value.text));
      for (const std::string& synonym : value.synonyms) values[type.name].insert(answer_form(synonym));
    }
  }
  std::set<std::string> wrong;
  for (const Decision& decision : decided.decisions) {
    if (decision.kind == Decision::Kind::not_value) wrong.insert(answer_form(decision.spellings.front()));
  }
  return AnswerKey::of_answers(std::move(values), std::move(wrong), listings);
}

}  // namespace

std::vector<SolvedCategory> read_answered_categories(const std::filesystem::path& folder) {
  Project project(Project::existing(folder));
  std::vector<SolvedCategory> solved;
  for (const auto& [path, stored] : project.discovery_categories()) {
    Category category{stored.name, {}, project.types_of(stored)};
    const Decided decided = project.decide(stored.name, category.types);
    if (decided.decisions.empty()) continue;
    std::erase_if(category.types, [](const AttributeType& type) { return type.values.empty(); });
    for (const StoredCategory& part : stored.parts)
      std::ranges::move(project.state_folder().listings(part).load(), std::back_inserter(category.listings));
    AnswerKey answers = key_of(decided, category.listings);
    solved.push_back({folder.string(), std::move(category), std::move(answers), true});
  }
  if (solved.empty())
    throw InputError(fmt::format(
        "{} has no answers to learn from. Give it a filled sheet with `label` first.", folder.string()));
  return solved;
}

}  // namespace facetry

#include "labelling/status.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "catalog/input_error.h"
#include "catalog/text.h"

namespace facetry {

CategoryStatus status_of(Project& project, const CategoryState& state) {
  const CategoryPath path(state.name);
  Decided decided = project.decide(state.name, state.types);
  CategoryStatus status{.category = state.name,
                        .reserved = static_cast<int>(project.answers().reservations(path).size()),
                        .added_types = static_cast<int>(decided.types.size() - state.types.size()),
                        .conflicts = std::move(decided.conflicts),
                        .unmatched = std::move(decided.unmatched)};
  std::map<std::string, Reply::Verdict> verdicts;
  for (const Answer& answer : project.answers().answers_in(path)) {
    if (CategoryPath(answer.question.category) != path) continue;
    Reply::Verdict& verdict = verdicts.try_emplace(answer.question.id, answer.reply.verdict).first->second;
    if (answer.reply.verdict != Reply::Verdict::skip) verdict = answer.reply.verdict;
  }
  for (const auto& [id, verdict] : verdicts)
    ++*std::array{&status.accepted, &status.rejected, &status.skipped}[static_cast<std::size_t>(verdict)];
  for (const ProposedValue& row : state.findings.values)
    status.values_left += row.status == Status::accepted ? 0 : row.score;
  return status;
}

std::vector<Unmatched> answers_without_a_category(Project& project, const CategoryPath& subtree) {
  std::map<std::string, bool> is_gone;
  std::vector<Unmatched> found;
  for (Answer& answer : project.answers().history()) {
    if (!answer.undone_at.empty() || answer.reply.verdict == Reply::Verdict::skip) continue;
    const std::string category = answer.question.category;
    if (!is_gone.contains(category))
      is_gone[category] = subtree.contains(CategoryPath(category)) && !project.cache().has(category);
    if (is_gone[category]) {
      found.push_back({std::move(answer), "the category has no listings"});
    } else if (const CategoryPath path(category);
               subtree.contains(path) && !CategoryPath(answer.scope()).contains(path)) {
      found.push_back({std::move(answer), "the category has left that subtree, but keeps the answer"});
    }
  }
  return found;
}

int remap(Project& project, std::span<const Renaming> renamings) {
  std::set<std::pair<std::string, std::string>> checked;
  for (const Answer& before : project.answers().history()) {
    if (!checked.emplace(before.question.category, before.type()).second) continue;
    const Answer now = renamed(before, renamings);
    const auto has_type = [&](const Answer& answer) {
      const std::vector<AttributeType> types =
          project.taxonomy().types_of(CategoryPath(answer.question.category));
      return std::ranges::count(types, comparable(answer.type()),
                                [](const AttributeType& type) { return comparable(type.name); }) > 0;
    };
    const CategoryCache& cache = project.cache();
    if ((cache.has(before.question.category) && !cache.has(now.question.category)) ||
        (now.type() != before.type() && has_type(before) && !has_type(now))) {
      throw InputError(fmt::format(
          R"(The reports still have "{}" in {}, and not its new name. Run `facetry discover` on the renamed files first, and then remap.)",
          before.type(), display_name(before.question.category)));
    }
  }
  return project.answers().rename(renamings);
}

Answer settle_conflict(Project& project, std::int64_t number, const std::string& by) {
  const std::vector<Answer> history = project.answers().history();
  const auto kept = std::ranges::find(history, number, &Answer::number);
  if (kept == history.end() || !kept->undone_at.empty() || kept->reply.verdict == Reply::Verdict::skip) {
    throw InputError(fmt::format(
        "There is no standing answer {}. `facetry answers --conflicts` gives the numbers.", number));
  }
  Answer settlement{kept->question, kept->reply, by, "settlement", kept->adds_type, true};
  project.answers().add({&settlement, 1});
  return settlement;
}

}  // namespace facetry

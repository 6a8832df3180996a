#include "project/answers/round.h"

#include <algorithm>

#include "base/text.h"

namespace facetry {

std::vector<Pick> next_questions(Project& project, const CategoryState& state, const QueueOptions& options) {
  const CategoryPath path(state.name);
  std::vector<Question> answered;
  std::vector<Question> taken = options.withheld;
  for (Answer& answer : project.answers_in(state.name)) {
    if (answer.reply.verdict != Reply::Verdict::skip) {
      answered.push_back(std::move(answer.question));
    } else if (options.person.empty() || comparable(answer.by) == comparable(options.person)) {
      taken.push_back(std::move(answer.question));
    }
  }
  for (Reservation& reservation : project.answers().reservations(path))
    taken.push_back(std::move(reservation.question));
  std::vector<CandidateQuestion> open = open_questions(state, answered, taken, project.vocabulary());
  answered.insert(answered.end(), taken.begin(), taken.end());
  return pick_questions(std::move(open), project.decide(state.name, state.types).types, answered,
                        project.wordnet(),
                        {options.strategy, std::min(options.size, options.total), options.seed});
}

Sheet compose_round(Project& project, std::span<const std::string> categories, const QueueOptions& options) {
  Sheet sheet{{}, options.person, {}};
  std::vector<Pick> best;
  for (const std::string& category : categories) {
    const CategoryState state = project.cache().state(category);
    std::vector<std::string>& types = sheet.types[state.name];
    for (const AttributeType& type : project.decide(state.name, state.types).types)
      types.push_back(type.name);
    std::ranges::move(next_questions(project, state, options), std::back_inserter(best));
    if (best.size() <= options.total) continue;
    std::ranges::stable_sort(best, std::greater(), &Pick::worth);
    best.resize(options.total);
  }
  for (Pick& pick : best) sheet.questions.push_back(std::move(pick.candidate.question));
  std::ranges::stable_sort(sheet.questions, {}, [](const Question& question) {
    return std::tuple(CategoryPath(question.category), question.kind, question.attribute_type);
  });
  return sheet;
}

}  // namespace facetry

#include "project/review/leases.h"

#include "base/text.h"

namespace facetry {

std::vector<Pick> Leases::take(const std::string& category, const std::string& person, Clock::time_point now,
                               const std::function<std::vector<Pick>(std::vector<Question>)>& choose) {
  const std::scoped_lock lock(mutex_);
  std::erase_if(by_id_, [&](const auto& entry) { return entry.second.end < now; });
  std::vector<Question> held;
  for (const auto& [id, lease] : by_id_) {
    if (lease.question.category == category && lease.person != comparable(person))
      held.push_back(lease.question);
  }
  std::vector<Pick> picks = choose(std::move(held));
  for (const Pick& pick : picks) {
    const Question& question = pick.candidate.question;
    by_id_[question.id] = {question, comparable(person), now + kTerm};
  }
  return picks;
}

}  // namespace facetry

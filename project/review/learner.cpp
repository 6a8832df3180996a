#include "project/review/learner.h"

#include <fmt/format.h>

#include "project/reports/reports.h"

namespace facetry {

Learner::Learner(std::filesystem::path project, RunOptions run)
    : project_(std::move(project)), run_(std::move(run)) {}

void Learner::wake() {
  const std::scoped_lock lock(mutex_);
  is_wanted_ = status_.is_busy = true;
  woken_.notify_one();
}

LearningStatus Learner::status() const {
  const std::scoped_lock lock(mutex_);
  return status_;
}

void Learner::work(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  while (woken_.wait(lock, stop, [this] { return is_wanted_; })) {
    is_wanted_ = false;
    lock.unlock();
    std::string failure = learn();
    if (!failure.empty())
      run_.on_message(Severity::warning, "the answers are safe, but the reports are behind. " + failure);
    lock.lock();
    status_ = {is_wanted_, std::move(failure)};
  }
}

std::string Learner::learn() const try {
  Project project(project_);
  for (const CategoryResult& result : refresh_reports(project, {run_.threads})) {
    if (result.failure) return fmt::format("{}: {}", display_name(result.category), *result.failure);
  }
  return "";
} catch (const std::exception& error) {
  return error.what();
}

}  // namespace facetry

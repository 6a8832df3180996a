#pragma once

#include <condition_variable>
#include <filesystem>
#include <mutex>
#include <string>
#include <thread>

#include "facetry/review.h"

namespace facetry {

/// Brings a project's reports up to date in the background, so that no one waits for the model.
class Learner {
 public:
  /// The learner starts with any answers that the reports lack.
  Learner(std::filesystem::path project, RunOptions run);

  /// Asks for an update. All the calls that come during one update lead to one more.
  void wake();
  [[nodiscard]] LearningStatus status() const;

 private:
  void work(const std::stop_token& stop);
  [[nodiscard]] std::string learn() const;

  std::filesystem::path project_;
  RunOptions run_;
  mutable std::mutex mutex_;
  std::condition_variable_any woken_;
  bool is_wanted_ = true;
  LearningStatus status_{true, ""};
  std::jthread thread_{[this](const std::stop_token& stop) { work(stop); }};
};

}  // namespace facetry

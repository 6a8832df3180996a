#pragma once

#include <condition_variable>
#include <filesystem>
#include <mutex>
#include <string>
#include <thread>

namespace facetry {

/// Brings a project's reports up to date in the background, so that no one waits for the model.
class Learner {
 public:
  struct Status {
    bool is_busy = false;
    std::string failure;  ///< Of the last attempt.
  };

  /// It starts with any answers that the reports lack.
  Learner(std::filesystem::path project, int threads);

  /// Calls that come while it works make one more pass between them.
  void wake();
  [[nodiscard]] Status status() const;

 private:
  void work(const std::stop_token& stop);
  [[nodiscard]] std::string learn() const;

  std::filesystem::path project_;
  int threads_;
  mutable std::mutex mutex_;
  std::condition_variable_any woken_;
  bool is_wanted_ = true;
  Status status_{true, ""};
  std::jthread thread_{[this](const std::stop_token& stop) { work(stop); }};
};

}  // namespace facetry

#pragma once

#include <chrono>
#include <string>
#include <utility>
#include <vector>

namespace facetry {

/// Times a job's stages, one after another.
class StageClock {
 public:
  /// Records the time since the last call as the duration of `stage`.
  void finished(std::string stage) {
    const auto now = std::chrono::steady_clock::now();
    seconds_.emplace_back(std::move(stage),
                          std::chrono::duration<double>(now - std::exchange(last_, now)).count());
  }

  [[nodiscard]] const std::vector<std::pair<std::string, double>>& seconds() const { return seconds_; }

 private:
  std::chrono::steady_clock::time_point last_ = std::chrono::steady_clock::now();
  std::vector<std::pair<std::string, double>> seconds_;
};

}  // namespace facetry

#pragma once

#include <chrono>
#include <functional>
#include <map>
#include <mutex>
#include <string>
#include <vector>

#include "labelling/strategy.h"

namespace facetry {

/// Keeps the questions in one person's queue out of everyone else's, until they have been away for a while.
class Leases {
 public:
  using Clock = std::chrono::steady_clock;
  static constexpr auto kTerm = std::chrono::minutes(5);

  /// Leases to a person the questions that `choose` picks. `choose` is given the category's questions that
  /// others hold, and runs for one person at a time.
  std::vector<Pick> take(const std::string& category, const std::string& person, Clock::time_point now,
                         const std::function<std::vector<Pick>(std::vector<Question>)>& choose);

 private:
  struct Lease {
    Question question;
    std::string person;
    Clock::time_point end;
  };

  std::mutex mutex_;
  std::map<std::string, Lease> by_id_;
};

}  // namespace facetry

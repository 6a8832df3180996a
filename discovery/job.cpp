#include "discovery/job.h"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <exception>
#include <mutex>
#include <numeric>

#include "catalog/parallel.h"

namespace facetry {
namespace {

void attempt_job(const std::function<void()>& job, CategoryResult& result) {
  const auto start = std::chrono::steady_clock::now();
  try {
    job();
  } catch (const std::exception& error) {
    result.failure = error.what();
  }
  result.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

}  // namespace

void run_side_by_side(std::span<CategoryResult> results, const std::function<void(std::size_t)>& job,
                      const JobOptions& options) {
  // A large category that started last would leave the other threads idle.
  std::vector<std::size_t> order(results.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater(), [&](std::size_t i) { return results[i].listings; });
  std::atomic<std::size_t> next = 0;
  std::mutex announcing;
  const auto take_categories = [&](std::size_t /*thread*/) {
    for (std::size_t turn = next++; turn < order.size(); turn = next++) {
      attempt_job([&] { job(order[turn]); }, results[order[turn]]);
      const std::scoped_lock lock(announcing);
      options.on_result(results[order[turn]]);
    }
  };
  with_threads(options.threads, [&] { for_each_index(options.threads, take_categories); });
}

std::vector<CategoryResult> run_side_by_side(std::span<const Category> categories, const CategoryJob& job,
                                             const JobOptions& options) {
  std::vector<CategoryResult> results;
  results.reserve(categories.size());
  for (const Category& category : categories)
    results.push_back({category.name, category.listings.size(), {}, {}});
  run_side_by_side(
      results, [&](std::size_t i) { results[i].findings = job(categories[i]); }, options);
  return results;
}

}  // namespace facetry

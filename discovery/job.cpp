#include "discovery/job.h"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <exception>
#include <mutex>
#include <numeric>

#include "discovery/parallel.h"

namespace facetry {
namespace {

CategoryResult attempt_job(const CategoryJob& job, const Category& category) {
  CategoryResult result;
  result.category = category.name;
  result.listings = category.listings.size();
  const auto start = std::chrono::steady_clock::now();
  try {
    result.findings = job(category);
  } catch (const std::exception& error) {
    result.failure = error.what();
  }
  result.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  return result;
}

// A large category that started last would leave the other threads idle.
std::vector<std::size_t> largest_categories_first(std::span<const Category> categories) {
  std::vector<std::size_t> order(categories.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater(),
                           [&](std::size_t i) { return categories[i].listings.size(); });
  return order;
}

}  // namespace

std::vector<CategoryResult> run_side_by_side(std::span<const Category> categories, const CategoryJob& job,
                                             const JobOptions& options) {
  std::vector<CategoryResult> results(categories.size());
  const std::vector<std::size_t> order = largest_categories_first(categories);
  std::atomic<std::size_t> next = 0;
  std::mutex announcing;
  const auto take_categories = [&](std::size_t /*thread*/) {
    for (std::size_t turn = next++; turn < order.size(); turn = next++) {
      const CategoryResult& result = results[order[turn]] = attempt_job(job, categories[order[turn]]);
      const std::scoped_lock lock(announcing);
      options.on_result(result);
    }
  };
  with_threads(options.threads, [&] { for_each_index(options.threads, take_categories); });
  return results;
}

}  // namespace facetry

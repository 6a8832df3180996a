#include "discovery/job.h"

#include <tbb/global_control.h>
#include <tbb/parallel_pipeline.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <chrono>
#include <exception>
#include <numeric>

namespace facetry {
namespace {

CategoryResult attempt_job(const CategoryJob& job, const Category& category) {
  CategoryResult result;
  result.category = category.name;
  result.listings = category.listings.size();
  const auto start = std::chrono::steady_clock::now();
  try {
    // While it waits for parallel work of its own, a job must not pick up another category.
    result.findings = tbb::this_task_arena::isolate([&] { return job(category); });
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
  auto next = order.begin();

  const tbb::filter<void, std::size_t> pick(tbb::filter_mode::serial_in_order, [&](tbb::flow_control& flow) {
    if (next != order.end()) return *next++;
    flow.stop();
    return std::size_t{};
  });
  const tbb::filter<std::size_t, std::size_t> run(tbb::filter_mode::parallel, [&](std::size_t i) {
    results[i] = attempt_job(job, categories[i]);
    return i;
  });
  const tbb::filter<std::size_t, void> announce(tbb::filter_mode::serial_out_of_order,
                                                [&](std::size_t i) { options.on_result(results[i]); });

  const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, options.threads);
  tbb::task_arena(options.threads).execute([&] {
    tbb::parallel_pipeline(options.threads, pick & run & announce);
  });
  return results;
}

}  // namespace facetry

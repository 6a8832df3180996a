#include "discovery/parallel.h"

#include <tbb/global_control.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <array>
#include <future>

namespace facetry {

void with_threads(int threads, const std::function<void()>& work) {
  const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, threads);
  tbb::task_arena(threads).execute(work);
}

void for_each_index(std::size_t count, const std::function<void(std::size_t)>& work) {
#ifdef __SANITIZE_THREAD__
  // ThreadSanitizer cannot see how a prebuilt oneTBB hands work over, and would report every task.
  const auto every_third = [&](std::size_t first) {
    for (std::size_t i = first; i < count; i += 3) work(i);
  };
  std::array others{std::async(std::launch::async, every_third, 1),
                    std::async(std::launch::async, every_third, 2)};
  every_third(0);
  for (std::future<void>& other : others) other.get();
#else
  // A thread that waits for part of one piece must not start another, or memory would pile up.
  tbb::parallel_for(std::size_t{0}, count,
                    [&](std::size_t i) { tbb::this_task_arena::isolate([&] { work(i); }); });
#endif
}

void do_both(const std::function<void()>& one, const std::function<void()>& other) {
  for_each_index(2, [&](std::size_t i) { (i == 0 ? one : other)(); });
}

}  // namespace facetry

#include "base/parallel.h"

#include <tbb/global_control.h>
#include <tbb/info.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <condition_variable>
#include <future>
#include <mutex>
#include <numeric>

namespace facetry {

int thread_count(int requested) { return requested > 0 ? requested : tbb::info::default_concurrency(); }

void with_threads(int threads, const std::function<void()>& work) {
  const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, thread_count(threads));
  tbb::task_arena(thread_count(threads)).execute(work);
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

void for_each_block(int count, int block, const std::function<void(int first, int end)>& work) {
  for_each_index((count + block - 1) / block, [&](std::size_t i) {
    const int first = static_cast<int>(i) * block;
    work(first, std::min(count, first + block));
  });
}

void for_each_largest_first(std::span<const std::size_t> sizes, int threads,
                            const std::function<void(std::size_t)>& work,
                            const std::function<void(std::size_t)>& on_done) {
  // A large item that started last would leave the other threads idle.
  std::vector<std::size_t> order(sizes.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater(), [&](std::size_t i) { return sizes[i]; });
  std::atomic<std::size_t> next = 0;
  std::size_t done = 0;
  std::mutex counting;
  const auto take_items = [&](std::size_t /*thread*/) {
    for (std::size_t turn = next++; turn < order.size(); turn = next++) {
      work(order[turn]);
      const std::scoped_lock lock(counting);
      on_done(++done);
    }
  };
  with_threads(threads, [&] { for_each_index(thread_count(threads), take_items); });
}

void do_both(const std::function<void()>& one, const std::function<void()>& other) {
  for_each_index(2, [&](std::size_t i) { (i == 0 ? one : other)(); });
}

void work_in_order(std::size_t count, int threads, const std::function<Worker()>& new_worker) {
  std::atomic<std::size_t> next = 0;
  std::mutex mutex;
  std::condition_variable turns;
  std::size_t turn = 0;
  bool has_failed = false;
  const auto take_items = [&](std::size_t /*thread*/) {
    try {
      const Worker work = new_worker();
      for (std::size_t item = next++; item < count; item = next++) {
        const std::function<void()> commit = work(item);
        std::unique_lock lock(mutex);
        turns.wait(lock, [&] { return turn == item || has_failed; });
        if (has_failed) return;
        commit();
        ++turn;
        turns.notify_all();
      }
    } catch (...) {
      const std::scoped_lock lock(mutex);
      has_failed = true;
      turns.notify_all();
      throw;
    }
  };
  with_threads(threads, [&] { for_each_index(thread_count(threads), take_items); });
}

}  // namespace facetry

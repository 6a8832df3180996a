#pragma once

#include <cstddef>
#include <functional>
#include <span>

// Jobs get all their threads from these functions. An exception in any piece of work is rethrown to the
// caller.
namespace facetry {

/// Returns the number of threads that a request stands for: 0 asks for one on each core.
int thread_count(int requested);

/// Runs `work`, within which the parallel loops use this many threads in all, however they are nested.
void with_threads(int threads, const std::function<void()>& work);

/// Calls `work` for each index below `count`, in parallel as far as threads are idle.
void for_each_index(std::size_t count, const std::function<void(std::size_t)>& work);

/// Calls `work` in parallel for ranges [first, end) of `block` indices, which suits items that take little
/// time.
void for_each_block(int count, int block, const std::function<void(int first, int end)>& work);

/// Calls `work` for each index of `sizes` on this many threads, starting with the largest size. `on_done` is
/// given the number of items that are done.
void for_each_largest_first(std::span<const std::size_t> sizes, int threads,
                            const std::function<void(std::size_t)>& work,
                            const std::function<void(std::size_t)>& on_done);

void do_both(const std::function<void()>& one, const std::function<void()>& other);

/// A Worker does the parallel part of an item's work, and returns the part that must run in order.
using Worker = std::function<std::function<void()>(std::size_t)>;

/// Processes `count` items, with one Worker for each thread. The parts that workers return run one at a time,
/// in the order of the items. A thread takes no new item while it waits for its turn, so results do not pile
/// up.
void work_in_order(std::size_t count, int threads, const std::function<Worker()>& new_worker);

}  // namespace facetry

#pragma once

#include <cstddef>
#include <functional>

// All the threads that jobs use. An exception in any piece of work is thrown again to the caller.
namespace facetry {

/// Lets the calls below use this many threads in all, however they are nested.
void with_threads(int threads, const std::function<void()>& work);

/// Idle threads take some of the indices.
void for_each_index(std::size_t count, const std::function<void(std::size_t)>& work);

/// The same for light work: idle threads take runs of `block` indices, from `first` up to `end`.
void for_each_block(int count, int block, const std::function<void(int first, int end)>& work);

void do_both(const std::function<void()>& one, const std::function<void()>& other);

/// Does an item's work, and returns the part that must wait for its turn.
using Worker = std::function<std::function<void()>(std::size_t)>;

/// Each thread gets a worker of its own. The parts that wait run one at a time, in the order of the items,
/// and a thread takes no other item meanwhile, so results do not pile up.
void work_in_order(std::size_t count, int threads, const std::function<Worker()>& new_worker);

}  // namespace facetry

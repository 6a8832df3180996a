#include <ATen/Context.h>
#include <ATen/Parallel.h>
#include <omp.h>

#include <cfenv>

#include "gcn/torch/training.h"

/// This weak symbol is null unless the BLAS is OpenBLAS.
extern "C" [[gnu::weak]] void openblas_set_num_threads(int threads);

namespace facetry {
namespace {

/// Readies the calling thread for LibTorch, and keeps LibTorch to that thread. More threads would change the
/// results, and compete with the threads of the other categories.
class TrainingScope {
 public:
  TrainingScope() {
    // LibTorch sets OpenMP's count when a thread first asks for it, so ask before overriding it.
    // at::set_num_threads would start a thread pool.
    at::get_num_threads();
    omp_set_num_threads(1);
    // The weights and moments of a dead unit decay into denormal numbers, which are slow.
    std::fegetenv(&callers_environment_);
    at::Context::setFlushDenormal(true);
  }
  ~TrainingScope() { std::fesetenv(&callers_environment_); }
  TrainingScope(const TrainingScope&) = delete;
  TrainingScope& operator=(const TrainingScope&) = delete;

 private:
  std::fenv_t callers_environment_{};
};

template <auto train, typename... Arguments>
auto in_training_scope(Arguments... arguments) -> decltype(train(arguments...)) {
  const TrainingScope scope;
  return train(arguments...);
}

}  // namespace

const Trainers* facetry_trainers() {
  // The pthreads build of OpenBLAS ignores OpenMP's thread count, so it is set here too.
  if (openblas_set_num_threads != nullptr) openblas_set_num_threads(1);
  static constexpr Trainers kTrainers{.classify_nodes = in_training_scope<train_node_classifier>,
                                      .predict_links = in_training_scope<train_link_predictor>,
                                      .fit_members = in_training_scope<train_members>};
  return &kTrainers;
}

}  // namespace facetry

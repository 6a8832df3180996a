#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace facetry {

struct AdaGramOptions {
  /// The concentration of the stick-breaking prior. The higher it is, the more readily a word takes another
  /// sense.
  float concentration = 0.15F;
  /// The initial rate, which falls linearly to zero.
  float learning_rate = 0.25F;
  int epochs = 12;
  /// Caps the contexts read over all epochs, and so the time.
  int max_steps = 1500;
  std::uint64_t seed = 0;
};

/// The words around one occurrence, as ids of the caller's choice.
using ContextWords = std::vector<int>;

/// Adaptive skip-gram (Bartunov et al. 2016, "Breaking Sticks and Ambiguities with Adaptive Skip-gram") for
/// one word, from the contexts of its occurrences. Returns the senses that it finds, at most 8 and commonest
/// first, each as the indices of its contexts in order. Every context is in one sense.
std::vector<std::vector<int>> learn_senses(std::span<const ContextWords> contexts,
                                           const AdaGramOptions& options);

}  // namespace facetry

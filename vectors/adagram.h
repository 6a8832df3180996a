#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace facetry {

struct AdaGramOptions {
  /// Of the stick-breaking prior: the higher, the more readily a word takes a further sense.
  float concentration = 0.15F;
  /// Falls linearly to zero.
  float learning_rate = 0.25F;
  int epochs = 12;
  /// Caps the contexts read over all epochs, and so the time.
  int max_steps = 1500;
  std::uint64_t seed = 0;
};

/// The words around one occurrence, by any numbering.
using Context = std::vector<int>;

/// Adaptive skip-gram (Bartunov et al. 2016, "Breaking Sticks and Ambiguities with Adaptive Skip-gram") for
/// one word, from the contexts of its occurrences. Returns the senses that it finds, at most 8 and commonest
/// first, each as the indices of its contexts in order. Every context is in one sense.
std::vector<std::vector<int>> learn_senses(std::span<const Context> contexts, const AdaGramOptions& options);

}  // namespace facetry

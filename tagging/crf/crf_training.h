#pragma once

#include <span>

#include "tagging/crf/crf.h"

namespace facetry {

/// A text, and what is known of its tags. Where the evidence allows several paths, training raises their sum
/// (Tsuboi et al. 2008, "Training conditional random fields using incomplete annotations").
struct CrfExample {
  Line line;
  TokenFeatures token_features;
  Factors evidence;
};

/// Some epochs over one set of examples. The step sizes start large again in each phase.
struct TrainingPhase {
  std::span<const CrfExample> examples;
  int epochs = 1;
};

struct CrfOptions {
  int labels = 0;
  float learning_rate = 0.1F;
  float vector_learning_rate = 0.1F;
  float dropout = 0.3F;    ///< The share of the features that each step does not see.
  float weight_scale = 1;  ///< Scales the trained weights. Below 1, the probabilities are less extreme.
  float least_weight = 0;  ///< A feature whose weights are all smaller is left out.
};

/// Trains a CRF by AdaGrad. The examples' words must come from `word_cache`.
Crf train_crf(std::span<const TrainingPhase> phases, const WordFeatureCache& word_cache,
              const CrfOptions& options);

}  // namespace facetry

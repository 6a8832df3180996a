#pragma once

#include <span>

#include "tagging/crf.h"

namespace facetry::tagging {

/// A text, and what is known of its tags. Where the evidence allows several paths, training raises their sum
/// (Tsuboi et al. 2008, "Training conditional random fields using incomplete annotations").
struct Example {
  Line line;
  Clues clues;
  Factors evidence;
};

/// Passes over some of the examples. The steps start large again in each course.
struct Course {
  std::span<const Example> examples;
  int epochs = 1;
};

struct CrfOptions {
  int labels = 0;
  float learning_rate = 0.1F;
  float vector_learning_rate = 0.1F;
  float dropout = 0.3F;    ///< The share of the features that each step does not see.
  float boldness = 1;      ///< Scales the weights at the end. Below 1, the chances are less extreme.
  float least_weight = 0;  ///< A feature whose weights are all smaller is left out.
};

/// By AdaGrad. The examples' words are those of `book`.
Crf train_crf(std::span<const Course> courses, const WordBook& book, const CrfOptions& options);

}  // namespace facetry::tagging

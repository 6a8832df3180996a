#pragma once

#include "gcn/head.h"
#include "gcn/link_predictor.h"
#include "gcn/node_classifier.h"

namespace facetry {

/// The functions of the LibTorch module. Their callers in gcn/ check the arguments and handle empty input.
struct Trainers {
  decltype(&facetry::classify_nodes) classify_nodes;
  decltype(&facetry::predict_links) predict_links;
  /// `x` is standardised, and the mean weight is 1.
  std::vector<Head::Member> (*fit_members)(const Matrix& x, const Vector& truth, const Vector& weight,
                                           const HeadOptions& options);
};

/// The module's entry point.
extern "C" const Trainers* facetry_trainers();

/// Loads the module on first use: LibTorch takes half a second to start, which most commands need not pay.
const Trainers& trainers();

}  // namespace facetry

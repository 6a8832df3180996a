#pragma once

#include <cstdint>
#include <vector>

#include "discovery/features/candidate_graph.h"

namespace facetry {

/// The occurrences in which a node is a value of one type.
struct SenseOfType {
  int node = 0;
  int type = 0;
  float score = 0;                      ///< Roughly the probability that the sense is real.
  std::vector<Occurrence> occurrences;  ///< In the order of the corpus.
};

/// Finds the nodes that are values of more than one type, as `orange` is a flavour and a colour.
/// `probabilities` is [nodes, known types], with 1 for known values. Returns each such node's senses
/// together, starting with the sense of its likeliest type. An occurrence inside a longer value is in no
/// sense.
std::vector<SenseOfType> split_senses(const CandidateGraph& graph, const Matrix& probabilities,
                                      std::uint64_t seed);

}  // namespace facetry

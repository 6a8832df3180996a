#pragma once

#include <filesystem>
#include <utility>
#include <vector>

#include "gcn/link_predictor.h"
#include "gcn/node_classifier.h"

namespace facetry {

/// Papers that cite each other, with the Planetoid split.
struct Cora {
  /// [papers, words]: 1 where a paper has a word.
  Matrix words;
  /// Each linked pair, once.
  std::vector<Link> citations;
  std::vector<LabelledNode> train;
  std::vector<LabelledNode> test;
  int classes = 0;
};

struct Hierarchy {
  int nodes = 0;
  /// An edge runs from each node to each of its ancestors.
  std::vector<std::pair<int, int>> edges;
};

/// Reads nodes.tsv (id, label, words), split.tsv (id, part) and cora.cites (two ids).
Cora read_cora(const std::filesystem::path& folder);

/// Reads a CSV file with a header, whose rows start with a name and an ancestor's name.
Hierarchy read_hierarchy(const std::filesystem::path& file);

}  // namespace facetry

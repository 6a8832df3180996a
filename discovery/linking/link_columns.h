#pragma once

#include <string>
#include <vector>

#include "discovery/features/feature_table.h"
#include "discovery/linking/anchors.h"

namespace facetry {

/// Links from nodes to types that are worth judging, and the evidence for each.
struct LinkEvidence {
  std::vector<int> nodes;
  std::vector<int> types;
  FeatureTable features;
  Matrix learnt = {};  ///< The GCN's first layer, [nodes, hidden]. It is empty if no GCN was trained.
};

/// Turns what is known of every node and type, as `cells` [nodes, types], into features of the links.
class LinkColumns {
 public:
  LinkColumns(LinkEvidence& links, const Anchors& anchors) : links_(&links), anchors_(&anchors) {}

  void add(const std::string& name, const Matrix& cells);
  /// Adds the cells, and also how each compares with the other nodes and with the other types.
  void add_compared(const std::string& name, const Matrix& cells);
  /// Adds the mean over the type's own anchors, which tells how much the evidence matters for this type.
  void add_usual(const std::string& name, const Matrix& cells);
  /// Adds the mean similarity to each type's anchors in all the ways above, and the greatest similarity.
  /// `alike` is [nodes, anchors].
  void add_similarity(const std::string& name, const Matrix& alike);

 private:
  LinkEvidence* links_;
  const Anchors* anchors_;
};

}  // namespace facetry

#pragma once

#include <string>
#include <vector>

#include "discovery/anchors.h"
#include "discovery/feature_table.h"

namespace facetry {

/// Links from nodes to types that are worth judging, and the evidence for each.
struct LinkEvidence {
  std::vector<int> nodes;
  std::vector<int> types;
  FeatureTable features;
  Matrix learnt = {};  ///< [nodes, hidden]: the GCN's first layer, if there was one.
};

/// Turns what is known of every node and type, as `cells` [nodes, types], into features of the links.
class LinkColumns {
 public:
  LinkColumns(LinkEvidence& links, const Anchors& anchors) : links_(&links), anchors_(&anchors) {}

  void add(const std::string& name, const Matrix& cells);
  /// Also against the other nodes, and against the other types.
  void add_compared(const std::string& name, const Matrix& cells);
  /// What is usual among the type's own anchors, which tells how much the evidence matters for this type.
  void add_usual(const std::string& name, const Matrix& cells);
  /// All of these, from `alike` [nodes, anchors].
  void add_likeness(const std::string& name, const Matrix& alike);

 private:
  LinkEvidence* links_;
  const Anchors* anchors_;
};

}  // namespace facetry

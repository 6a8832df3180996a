#include "graph/heterogeneous.h"

namespace facetry {

KeywordGraph heterogeneous_graph(KeywordGraph keywords, std::span<const std::vector<int>> values,
                                 std::span<const NodePair> synonyms) {
  for (const std::vector<int>& of_type : values) {
    const auto type = add_vertex(keywords);
    for (const int value : of_type) add_edge(type, value, {EdgeKind::has_value}, keywords);
  }
  for (const auto& [value, synonym] : synonyms) add_edge(value, synonym, {EdgeKind::synonym}, keywords);
  return keywords;
}

}  // namespace facetry

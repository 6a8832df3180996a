#include "discovery/new_types/novelty.h"

#include "discovery/features/rivalry.h"
#include "discovery/linking/anchors.h"
#include "discovery/linking/same_type.h"

namespace facetry {

FeatureTable novelty_features(const CandidateGraph& graph, const Matrix& probabilities,
                              const Scorer& same_type) {
  // Only a few span features are kept, since with all of them the scorer overfits its training categories.
  static constexpr auto kKept = std::to_array<std::string_view>(
      {"voices", "words", "number", "code", "dictionary", "adjective", "stop", "category", "in_title",
       "category_size", "value", "is_a_name", "like_rejected"});
  FeatureTable table = graph.features.columns(kKept);
  for (const std::string& name : graph.features.names()) {
    if (name.starts_with("encoder.")) table.add(name, graph.features[name]);
  }
  const Vector linked = logit(best_of_rows(probabilities));
  table.add("linked.", rivalry_features(graph, linked));
  table.add("value.", rivalry_features(graph, graph.features["value"].cwiseMax(linked)));
  table.add("value.standard", standardised(graph.features["value"]));

  const std::vector<int> all = all_indices(graph.size());
  const Anchors anchors(graph, graph.candidates.values_by_type(), probabilities);
  const auto add_nearest_type = [&](const std::string& name, const Matrix& alike) {
    table.add(name + ".mean", best_of_rows(anchors.mean(alike)));
    table.add(name + ".most", best_of_rows(anchors.most(alike)));
  };
  add_nearest_type("same_type", same_type_probabilities(graph, same_type, all, anchors.nodes()));
  for (const std::string name : {"profile", "last_word", "pretrained", "type_vector", "type_probabilities"}) {
    add_nearest_type(name, similarity(find_view(graph.views, name), all, anchors.nodes()));
  }
  return table;
}

}  // namespace facetry

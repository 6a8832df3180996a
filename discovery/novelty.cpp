#include "discovery/novelty.h"

#include "discovery/anchors.h"
#include "discovery/rivalry.h"
#include "discovery/same_type.h"

namespace facetry {

FeatureTable novelty_features(const Network& network, const Matrix& chances, const Scorer& same_type) {
  // Only a few of the span features: with them all, the scorer learns its categories by heart.
  static constexpr auto kKept =
      std::to_array<std::string_view>({"voices", "words", "number", "code", "dictionary", "adjective", "stop",
                                       "category", "in_title", "category_size", "value"});
  FeatureTable table = network.features.columns(kKept);
  const Vector linked = logit(best_of_rows(chances));
  table.add("linked.", rivalry_features(network, linked));
  table.add("value.", rivalry_features(network, network.features["value"].cwiseMax(linked)));
  table.add("value.standard", standardised(network.features["value"]));

  const std::vector<int> all = all_indices(network.size());
  const Anchors anchors(network, network.candidates.values_by_type(), chances);
  const auto add_nearest_type = [&](const std::string& name, const Matrix& alike) {
    table.add(name + ".mean", best_of_rows(anchors.mean(alike)));
    table.add(name + ".most", best_of_rows(anchors.most(alike)));
  };
  add_nearest_type("same_type", same_type_chances(network, same_type, all, anchors.nodes()));
  for (const std::string name : {"profile", "last_word", "pretrained"}) {
    add_nearest_type(name, similarity(find_view(network.views, name), all, anchors.nodes()));
  }
  return table;
}

}  // namespace facetry

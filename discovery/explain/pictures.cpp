#include "discovery/explain/pictures.h"

#include <algorithm>
#include <ranges>

#include "base/parallel.h"
#include "cluster/agglomerate.h"
#include "cluster/tsne.h"
#include "discovery/linking/same_type.h"

namespace facetry {
namespace {

constexpr std::size_t kMostLeaves = 12;
constexpr std::size_t kMostMappedTypes = 10;  // A reader cannot tell more colours apart.
constexpr std::size_t kKnownOfAType = 6;
constexpr std::size_t kProposalsOfAType = 14;
constexpr float kLeastMapped = 0.3F;

/// Places the vectors in the plane by t-SNE, with each coordinate scaled to lie between 0 and 1.
Matrix unit_places(const Matrix& vectors, std::uint64_t seed) {
  Matrix places = tsne(unit_rows(vectors), {.seed = seed});
  for (auto axis : places.colwise()) {
    axis.array() -= axis.minCoeff();
    axis /= std::max(axis.maxCoeff(), 1e-6F);
  }
  return places;
}

}  // namespace

void add_member_trees(Findings& findings, const CandidateGraph& graph, const Scorer& same_type) {
  const std::map<std::string, int> node_of = graph.candidates.by_key();
  for (NewType& type : findings.new_types) {
    std::vector<int> nodes;
    for (const NewTypeMember& member : type.members | std::views::take(kMostLeaves))
      nodes.push_back(node_of.at(member.phrase.key));
    const Matrix alike = same_type_probabilities(graph, same_type, nodes, nodes);
    for (const Merge& merge : agglomerate(1 - alike.array(), Linkage::average).merges)
      type.tree.push_back({merge.left, merge.right, merge.height});
  }
}

std::vector<MapPoint> map_values(const Category& category, const Findings& findings,
                                 const CandidateGraph& graph, const Matrix& learnt, std::uint64_t seed) {
  if (learnt.size() == 0) return {};
  const Candidates& candidates = graph.candidates;
  const std::map<std::string, int> node_of = candidates.by_key();
  std::vector<Seed> seeds = candidates.seeds;
  std::erase_if(seeds, [&](const Seed& one) { return candidates.spans[one.span].document_frequency == 0; });
  std::ranges::stable_sort(seeds, std::greater(),
                           [&](const Seed& one) { return candidates.spans[one.span].document_frequency; });

  std::map<int, std::size_t> known_shown;
  std::vector<MapPoint> points;
  std::vector<int> nodes;
  for (const Seed& known : seeds) {
    if (!known_shown.contains(known.type) && known_shown.size() == kMostMappedTypes) continue;
    if (std::ranges::count(nodes, known.span) > 0 || ++known_shown[known.type] > kKnownOfAType) continue;
    const AttributeType& type = category.types[known.type];
    points.push_back({type.values[known.value].text, type.name, true});
    nodes.push_back(known.span);
  }
  for (const int type : std::views::keys(known_shown)) {
    const auto is_shown = [&](const ProposedValue& row) {
      return row.attribute_type == category.types[type].name && row.status != Status::accepted &&
             row.score >= kLeastMapped;
    };
    for (const ProposedValue& row :
         findings.values | std::views::filter(is_shown) | std::views::take(kProposalsOfAType)) {
      points.push_back({row.phrase.text, row.attribute_type, false});
      nodes.push_back(node_of.at(row.phrase.key));
    }
  }
  if (points.empty()) return {};

  Matrix before;
  Matrix after;
  do_both([&] { before = unit_places(graph.gcn_inputs(nodes, Eigen::all), seed); },
          [&] { after = unit_places(learnt(nodes, Eigen::all), seed); });
  for (int i = 0; MapPoint & point : points) {
    point.before = {before(i, 0), before(i, 1)};
    point.after = {after(i, 0), after(i, 1)};
    ++i;
  }
  return points;
}

}  // namespace facetry

#include "discovery/linking/rejections.h"

#include <Eigen/Cholesky>
#include <algorithm>
#include <map>

namespace facetry {
namespace {

constexpr std::size_t kMostExamples = 300;
constexpr float kRejectionRidge = 0.5F;

/// Returns the similarities [nodes, examples] in the respects that make a proposal wrong: its meaning, and
/// where it starts and ends.
Matrix similarity_in_error(const CandidateGraph& graph, std::span<const int> examples) {
  const std::vector<int> all = all_indices(graph.size());
  const auto by = [&](std::string_view view) {
    return similarity(find_view(graph.views, view), all, examples);
  };
  const Matrix mixed = 0.5F * overall_similarity(graph.views, all, examples) + 0.3F * by("profile") +
                       0.1F * (by("first_word") + by("last_word"));
  return mixed.cwiseAbs2();
}

}  // namespace

std::vector<Rejection> find_rejections(const Category& category, const Candidates& nodes) {
  if (category.decisions.empty()) return {};
  Vocabulary vocabulary = nodes.corpus.vocabulary;
  const std::map<std::string, int> node_of = nodes.by_key();
  const std::vector<bool> known = nodes.known();
  std::vector<Rejection> rejections;
  for (const Decision& decision : category.decisions) {
    if (decision.kind != Decision::Kind::not_value) continue;
    const auto node = node_of.find(vocabulary.key_of(decision.spellings.front()));
    if (node == node_of.end() || known[node->second]) continue;
    const auto type = std::ranges::find(category.types, decision.type, &AttributeType::name);
    Rejection& rejection = rejections.emplace_back(node->second);
    if (type != category.types.end()) rejection.type = static_cast<int>(type - category.types.begin());
  }
  return rejections;
}

Vector similarity_to_rejected(const CandidateGraph& graph, std::span<const Rejection> rejections) {
  if (rejections.empty()) return Vector::Zero(graph.size());
  std::vector<int> examples;
  for (const Rejection& rejection : rejections.last(std::min(rejections.size(), kMostExamples)))
    examples.push_back(rejection.node);
  const Eigen::Index rejected = std::ssize(examples);
  const std::vector<Seed>& seeds = graph.candidates.seeds;
  for (std::size_t i = 0; i < seeds.size(); i += 1 + seeds.size() / kMostExamples)
    examples.push_back(seeds[i].span);

  // Kernel ridge regression is fitted to 1 at the rejected nodes and to 0 at the known values.
  const Matrix alike = similarity_in_error(graph, examples);
  Matrix kernel = alike(examples, Eigen::all);
  kernel.diagonal().array() += kRejectionRidge;
  Vector targets = Vector::Zero(kernel.rows());
  targets.head(rejected).setOnes();
  return (alike * kernel.llt().solve(targets)).cwiseMax(0);
}

void rule_out(std::span<const Rejection> rejections, Matrix& probabilities) {
  for (const auto& [node, type] : rejections) {
    if (type) {
      probabilities(node, *type) = 0;
    } else {
      probabilities.row(node).setZero();
    }
  }
}

}  // namespace facetry

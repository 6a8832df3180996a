#include "discovery/rejections.h"

#include <Eigen/Cholesky>
#include <algorithm>
#include <map>

namespace facetry {
namespace {

constexpr std::size_t kMostTeachers = 300;
constexpr float kTeachersRidge = 0.5F;
constexpr float kFullDoubt = 3;  // In logits, for a node just like a rejected one.

/// [nodes, teachers]. Wrong proposals fail by their meaning, or by where they start and end.
Matrix likeness_in_error(const Network& network, std::span<const int> teachers) {
  const std::vector<int> all = all_indices(network.size());
  const auto by = [&](std::string_view view) {
    return similarity(find_view(network.views, view), all, teachers);
  };
  const Matrix mixed = 0.5F * overall_similarity(network.views, all, teachers) + 0.3F * by("profile") +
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
    rejections.push_back({node->second, type == category.types.end()
                                            ? std::nullopt
                                            : std::optional<int>(type - category.types.begin())});
  }
  return rejections;
}

Vector doubts_of_rejections(const Network& network, std::span<const Rejection> rejections) {
  if (rejections.empty()) return Vector::Zero(network.size());
  std::vector<int> teachers;
  for (const Rejection& rejection : rejections.last(std::min(rejections.size(), kMostTeachers)))
    teachers.push_back(rejection.node);
  const Eigen::Index rejected = std::ssize(teachers);
  const std::vector<Seed>& seeds = network.candidates.seeds;
  for (std::size_t i = 0; i < seeds.size(); i += 1 + seeds.size() / kMostTeachers)
    teachers.push_back(seeds[i].span);

  // Kernel ridge regression, to 1 at the rejected nodes and to 0 at the known values.
  const Matrix alike = likeness_in_error(network, teachers);
  Matrix kernel = alike(teachers, Eigen::all);
  kernel.diagonal().array() += kTeachersRidge;
  Vector targets = Vector::Zero(kernel.rows());
  targets.head(rejected).setOnes();
  return kFullDoubt * (alike * kernel.llt().solve(targets)).cwiseMax(0);
}

void rule_out(std::span<const Rejection> rejections, Matrix& chances) {
  for (const auto& [node, type] : rejections) {
    if (type) {
      chances(node, *type) = 0;
    } else {
      chances.row(node).setZero();
    }
  }
}

}  // namespace facetry

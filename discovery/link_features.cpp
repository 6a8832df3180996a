#include "discovery/link_features.h"

#include <Eigen/Cholesky>
#include <algorithm>

#include "discovery/rivalry.h"
#include "discovery/same_type.h"
#include "discovery/span_features.h"
#include "gcn/node_classifier.h"

namespace facetry {
namespace {

constexpr int kTypesJudged = 3;
constexpr int kMostMemberAnchors = 20;
constexpr int kMostNewAnchors = 15;

/// The nodes that stand for the types.
struct Anchors {
  std::vector<int> nodes;
  std::vector<int> types;
  Matrix weights;  ///< [anchors, types]
  Matrix heard;    ///< [nodes, anchors]: 0 where a node overlaps the anchor, and so is no witness to itself.
};

Anchors choose_anchors(const Network& network, const TypeMembers& members, const Matrix& chances) {
  Anchors anchors;
  for (int type = 0; type < chances.cols(); ++type) {
    Vector rest = chances.col(type);
    rest(members[type]).setZero();
    std::vector<int> chosen = members[type];
    if (chosen.size() > kMostMemberAnchors) chosen.resize(kMostMemberAnchors);
    std::ranges::copy_if(highest(rest, kMostNewAnchors), std::back_inserter(chosen),
                         [&](int node) { return rest[node] > 0.15F; });
    anchors.nodes.insert(anchors.nodes.end(), chosen.begin(), chosen.end());
    anchors.types.resize(anchors.nodes.size(), type);
  }
  anchors.weights.setZero(std::ssize(anchors.nodes), chances.cols());
  for (int i = 0; i < anchors.weights.rows(); ++i)
    anchors.weights(i, anchors.types[i]) = chances(anchors.nodes[i], anchors.types[i]);
  anchors.heard =
      1 - either_way(network.encounters.overlapping, all_indices(network.size()), anchors.nodes).array();
  return anchors;
}

/// [nodes, types], from `alike` [nodes, anchors].
Matrix mean_over_anchors(const Matrix& alike, const Anchors& anchors) {
  return (alike.cwiseProduct(anchors.heard) * anchors.weights).array() /
         ((anchors.heard * anchors.weights).array() + 0.2F);
}

Matrix most_over_anchors(const Matrix& alike, const Anchors& anchors) {
  Matrix most = Matrix::Zero(alike.rows(), anchors.weights.cols());
  for (int node = 0; node < alike.rows(); ++node) {
    for (int i = 0; i < alike.cols(); ++i) {
      const int type = anchors.types[i];
      most(node, type) =
          std::max(most(node, type), alike(node, i) * anchors.heard(node, i) * anchors.weights(i, type));
    }
  }
  return most;
}

/// Each cell less the best of the others in its row.
Matrix margins(const Matrix& scores) {
  Matrix result = scores;
  for (auto row : result.rowwise()) {
    if (row.size() < 2) break;
    Eigen::Index best = 0;
    const float first = row.maxCoeff(&best);
    row[best] = std::numeric_limits<float>::lowest();
    const float second = row.maxCoeff();
    row.array() -= first;
    row[best] = first - second;
  }
  return result;
}

/// Turns what is known of every node and type into columns for the links that are judged.
class LinkColumns {
 public:
  LinkColumns(const LinkEvidence& links, const Anchors& anchors, FeatureTable& table)
      : links_(links), anchors_(anchors), table_(table) {}

  void add(const std::string& name, const Matrix& cells) {
    table_.add(name, Vector::NullaryExpr(std::ssize(links_.nodes), [&](Eigen::Index i) {
                 return cells(links_.nodes[i], links_.types[i]);
               }));
  }

  /// Also against the other nodes and against the other types.
  void add_compared(const std::string& name, const Matrix& cells) {
    add(name, cells);
    add(name + ".standard", standardised(cells));
    add(name + ".margin", margins(cells));
  }

  /// What is usual among the type's own anchors.
  void add_usual(const std::string& name, const Matrix& cells) {
    table_.add(name + ".usual", usual(cells)(links_.types));
  }

  [[nodiscard]] Vector usual(const Matrix& cells) const {
    return cells(anchors_.nodes, Eigen::all).cwiseProduct(anchors_.weights).colwise().sum().array() /
           (anchors_.weights.colwise().sum().array() + 1e-3F);
  }

  void add_likeness(const std::string& name, const Matrix& alike) {
    const Matrix mean = mean_over_anchors(alike, anchors_);
    add_compared(name, mean);
    add_usual(name, mean);
    add(name + ".most", most_over_anchors(alike, anchors_));
  }

 private:
  const LinkEvidence& links_;
  const Anchors& anchors_;
  FeatureTable& table_;
};

/// The evidence that follows from `chances` [nodes, types], be they the members alone or a first judgement.
void add_type_evidence(LinkColumns& columns, const Network& network, const Matrix& chances,
                       const Anchors& anchors, const Matrix& same_type) {
  const std::vector<int> all = all_indices(network.size());
  columns.add_likeness("same_type", same_type);
  for (const View& view : network.views)
    columns.add_likeness(view.name, similarity(view, all, anchors.nodes));

  const std::array<Matrix, 6> around = strongest_around(network, chances);
  for (int i = 0; i < std::ssize(around); ++i) {
    columns.add(std::string(kPlacementNames[i]), around[i]);
    columns.add_usual(std::string(kPlacementNames[i]), around[i]);
  }
  columns.add("elsewhere.standard", standardised(around[elsewhere]));
  Matrix beside(network.size(), 2 * chances.cols());
  beside << around[just_before], around[just_after];
  columns.add_likeness("types_beside", similarity({"", 0, unit_rows(beside)}, all, anchors.nodes));

  const Matrix one_step = network.shared_context * chances;
  columns.add_compared("shared_context", one_step);
  columns.add_compared("shared_context_twice", network.shared_context * one_step);
  columns.add("cooccurring", network.cooccurrence * chances);
  columns.add("members", chances.colwise().sum().array().log1p().replicate(network.size(), 1));
}

/// Kernel ridge regression: unlike a mean, it discounts what the anchors of different types have in common.
Matrix ridge_scores(const Matrix& kernel, const Anchors& anchors) {
  Eigen::MatrixXf among = kernel(anchors.nodes, Eigen::all);
  among.diagonal().array() += 0.5F;
  return kernel * among.ldlt().solve(Eigen::MatrixXf(anchors.weights));
}

/// The members teach their types, and all other nodes teach a last class, "none".
Classification classify(const Network& network, const TypeMembers& members, const Vector& is_member,
                        std::uint64_t seed) {
  const int types = static_cast<int>(members.size());
  std::vector<LabelledNode> labelled;
  for (int type = 0; type < types; ++type) {
    for (const int node : members[type])
      labelled.push_back({node, type, 1 / static_cast<float>(members[type].size())});
  }
  const float share_of_none = static_cast<float>(types) / static_cast<float>(network.size());
  for (int node = 0; node < network.size(); ++node) {
    if (is_member[node] == 0) labelled.push_back({node, types, share_of_none});
  }
  const std::array relations{network.shared_context, network.cooccurrence};
  return classify_nodes(
      network.gcn_inputs, relations, labelled, types + 1,
      {.epochs = 40, .learning_rate = 0.02F, .weight_decay = 5e-3F, .self_weight = true, .seed = seed});
}

}  // namespace

Matrix link_chances(const Network& network, const TypeMembers& members, const LinkEvidence& evidence,
                    const Vector& logits) {
  Matrix chances = Matrix::Zero(network.size(), std::ssize(members));
  const Vector judged = sigmoid(logits);
  for (int i = 0; i < judged.size(); ++i) chances(evidence.nodes[i], evidence.types[i]) = judged[i];
  for (int type = 0; type < chances.cols(); ++type) chances(members[type], type).setOnes();
  return chances;
}

Vector best_chances(const Matrix& chances) {
  return chances.cols() == 0 ? Vector::Zero(chances.rows()) : Vector(chances.rowwise().maxCoeff());
}

LinkEvidence link_evidence(const Network& network, const TypeMembers& members, const Scorer& same_type,
                           bool use_gcn, std::uint64_t seed) {
  LinkEvidence links;
  const int types = static_cast<int>(members.size());
  const std::vector<int> all = all_indices(network.size());
  const Matrix chances = link_chances(network, members, links, {});
  const Vector is_member = best_chances(chances);
  const Anchors anchors = choose_anchors(network, members, chances);
  const Matrix alike = same_type_chances(network, same_type, all, anchors.nodes);
  const Matrix ridge = ridge_scores(overall_similarity(network.views, all, anchors.nodes), anchors);
  const Matrix promise = mean_over_anchors(alike, anchors) + ridge;
  for (const int node : all) {
    if (is_member[node] > 0) continue;
    for (const int type : highest(promise.row(node), kTypesJudged)) {
      links.nodes.push_back(node);
      links.types.push_back(type);
    }
  }

  FeatureTable table = network.features.rows(links.nodes);
  table.add("value.",
            rivalry_features(network, network.features["value"].cwiseMax(logit(is_member).cwiseMin(3)))
                .rows(links.nodes));
  LinkColumns columns(links, anchors, table);
  add_type_evidence(columns, network, chances, anchors, alike);
  columns.add_compared("ridge", ridge);
  columns.add_compared("pretrained_ridge",
                       ridge_scores(similarity(network.views.back(), all, anchors.nodes), anchors));
  Matrix named = Matrix::Zero(network.size(), types);
  named.leftCols(network.type_names.rows()) =
      std::get<Matrix>(network.views.back().rows) * network.type_names.transpose();
  columns.add_compared("type_name", named);
  columns.add_usual("type_name", named);
  for (const std::string_view name : kTraits) {
    const Matrix trait = network.features[name].replicate(1, types);
    columns.add(std::string(name) + ".unusual", trait.rowwise() - columns.usual(trait).transpose());
  }

  const Classification gcn =
      use_gcn ? classify(network, members, is_member, seed)
              : Classification{Matrix::Ones(network.size(), types + 1), {}, Matrix::Zero(network.size(), 1)};
  const Matrix log_chances = (gcn.probabilities.array() + 1e-4F).log();
  columns.add_compared("gcn", log_chances.leftCols(types));
  columns.add("gcn.none", log_chances.col(types).replicate(1, types));
  columns.add_likeness("gcn.agreement",
                       similarity({"", 0, unit_rows(standardised(gcn.hidden))}, all, anchors.nodes));
  links.features = std::move(table);
  return links;
}

FeatureTable relink_features(const Network& network, const TypeMembers& members, const LinkEvidence& evidence,
                             const Vector& first_logits, const Scorer& same_type) {
  const Matrix chances = link_chances(network, members, evidence, first_logits);
  const Anchors anchors = choose_anchors(network, members, chances);
  FeatureTable added;
  LinkColumns columns(evidence, anchors, added);
  added.add("first", first_logits);
  columns.add("first.margin", margins(chances));
  added.add("linked.",
            rivalry_features(network, logit(best_chances(chances)).cwiseMin(3)).rows(evidence.nodes));
  add_type_evidence(columns, network, chances, anchors,
                    same_type_chances(network, same_type, all_indices(network.size()), anchors.nodes));
  FeatureTable table = evidence.features;
  table.add("again.", added);
  return table;
}

FeatureTable novelty_features(const Network& network, const Matrix& chances) {
  const Vector linked = logit(best_chances(chances)).cwiseMin(3);
  FeatureTable table = network.features;
  table.add("linked.", rivalry_features(network, linked));
  table.add("value.", rivalry_features(network, network.features["value"].cwiseMax(linked)));
  table.add("has_types", Vector::Constant(network.size(), chances.cols() > 0 ? 1 : 0));
  return table;
}

}  // namespace facetry

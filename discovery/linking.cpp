#include "discovery/linking.h"

#include "catalog/parallel.h"
#include "discovery/measures.h"
#include "discovery/rivalry.h"
#include "discovery/same_type.h"
#include "discovery/span_features.h"
#include "discovery/word_evidence.h"
#include "gcn/node_classifier.h"

namespace facetry {
namespace {

constexpr int kTypesJudged = 3;

LinkEvidence choose_links(const Matrix& promise, const Vector& is_taken) {
  LinkEvidence links;
  for (int node = 0; node < promise.rows(); ++node) {
    if (is_taken[node] > 0) continue;
    for (const int type : highest(promise.row(node), kTypesJudged)) {
      links.nodes.push_back(node);
      links.types.push_back(type);
    }
  }
  return links;
}

/// Where the type's members stand in the listings that hold the node, and near it in the graphs.
void add_surroundings(LinkColumns& columns, const Network& network, const Anchors& anchors,
                      const Matrix& is_member) {
  const Surroundings around = strongest_around(network, is_member);
  for (std::size_t i = 0; i < around.size(); ++i) {
    columns.add(kPlacementNames[i], around[i]);
    columns.add_usual(kPlacementNames[i], around[i]);
  }
  columns.add("elsewhere.standard", standardised(around[elsewhere]));
  Matrix beside(network.size(), 2 * is_member.cols());
  beside << around[just_before], around[just_after];
  columns.add_likeness("types_beside", cosines(beside, anchors.nodes()));

  const Matrix one_step = network.shared_context * is_member;
  columns.add_compared("shared_context", one_step);
  columns.add_compared("shared_context_twice", network.shared_context * one_step);
  columns.add("cooccurring", network.cooccurrence * is_member);
}

void add_resemblance(LinkColumns& columns, const Network& network, const Anchors& anchors,
                     Eigen::Index types) {
  const std::vector<int> all = all_indices(network.size());
  for (const View& view : network.views) {
    const Matrix alike = similarity(view, all, anchors.nodes());
    columns.add_likeness(view.name, alike);
    if (view.name == "pretrained") columns.add_compared("pretrained.ridge", anchors.ridge(alike));
  }
  Matrix named = Matrix::Zero(network.size(), types);
  named.leftCols(network.type_names.rows()) =
      dense_view(network.views, "pretrained") * network.type_names.transpose();
  columns.add_compared("type_name", named);
  columns.add_usual("type_name", named);
  for (const std::string_view name : kTraits) {
    const Matrix trait = network.features[name].replicate(1, types);
    columns.add(std::string(name) + ".unusual", trait.rowwise() - anchors.usual(trait).transpose());
  }
}

/// Node classification. The members teach their types, and all other nodes teach a last class, "none". The
/// GCN memorises the members, but no link of theirs is judged.
Classification classify(const Network& network, const TypeMembers& members, const Vector& is_taken,
                        std::uint64_t seed) {
  const int types = static_cast<int>(members.size());
  std::vector<LabelledNode> labelled;
  for (int type = 0; type < types; ++type) {
    for (const int node : members[type])
      labelled.push_back({node, type, 1 / static_cast<float>(members[type].size())});
  }
  for (int node = 0; node < network.size(); ++node) {
    if (is_taken[node] == 0)
      labelled.push_back({node, types, static_cast<float>(types) / static_cast<float>(network.size())});
  }
  return classify_nodes(
      network.gcn_inputs, std::array{network.shared_context, network.cooccurrence}, labelled, types + 1,
      {.epochs = 40, .learning_rate = 0.02F, .weight_decay = 5e-3F, .self_weight = true, .seed = seed});
}

void add_gcn(LinkColumns& columns, const Anchors& anchors, const Classification& classes) {
  const Eigen::Index types = classes.probabilities.cols() - 1;
  const Matrix log_chances = (classes.probabilities.array() + 1e-4F).log();
  columns.add_compared("gcn", log_chances.leftCols(types));
  columns.add("gcn.none", log_chances.col(types).replicate(1, types));
  columns.add_likeness("gcn.agreement", cosines(standardised(classes.hidden), anchors.nodes()));
}

LinkEvidence evidence_without_gcn(const Network& network, const Anchors& anchors, const Matrix& is_member,
                                  const LinkModel& model) {
  const std::vector<int> all = all_indices(network.size());
  const Vector is_taken = best_of_rows(is_member);
  const Matrix same_type = same_type_chances(network, model.same_type, all, anchors.nodes());
  const Matrix ridge = anchors.ridge(overall_similarity(network.views, all, anchors.nodes()));

  LinkEvidence links = choose_links(anchors.mean(same_type) + ridge, is_taken);
  links.features = network.features.rows(links.nodes);
  links.features.add(
      "value.",
      rivalry_features(network, network.features["value"].cwiseMax(logit(is_taken))).rows(links.nodes));
  LinkColumns columns(links, anchors);
  columns.add("members", is_member.colwise().sum().array().log1p().replicate(network.size(), 1));
  columns.add_likeness("same_type", same_type);
  columns.add_compared("ridge", ridge);
  add_resemblance(columns, network, anchors, is_member.cols());
  add_surroundings(columns, network, anchors, is_member);
  add_word_evidence(columns, network, anchors, is_member);
  return links;
}

}  // namespace

LinkEvidence link_evidence(const Network& network, const TypeMembers& members, const LinkModel& model,
                           std::uint64_t seed) {
  const Matrix is_member = membership(network, members);
  const Anchors anchors(network, members, is_member);
  if (model.without.contains(Part::gcn)) return evidence_without_gcn(network, anchors, is_member, model);
  LinkEvidence links;
  Classification classes;
  do_both([&] { links = evidence_without_gcn(network, anchors, is_member, model); },
          [&] { classes = classify(network, members, best_of_rows(is_member), seed); });
  LinkColumns columns(links, anchors);
  add_gcn(columns, anchors, classes);
  links.learnt = std::move(classes.hidden);
  return links;
}

Matrix link_chances(const Network& network, const TypeMembers& members, const LinkEvidence& evidence,
                    const LinkModel& model) {
  Matrix chances = membership(network, members);
  const Matrix of_form = doubts_of_form(network.candidates, members);
  Vector logits = model.link.logits(evidence.features) - network.doubt(evidence.nodes);
  for (int link = 0; link < logits.size(); ++link)
    logits[link] -= of_form(evidence.nodes[link], evidence.types[link]);
  const Vector judged = sigmoid(logits);
  for (int link = 0; link < judged.size(); ++link)
    chances(evidence.nodes[link], evidence.types[link]) = judged[link];
  return chances;
}

Prediction predict_types(const Network& network, const TypeMembers& members, const LinkModel& model,
                         std::uint64_t seed) {
  if (members.empty()) return {membership(network, members), {}};
  const LinkEvidence evidence = link_evidence(network, members, model, seed);
  return {link_chances(network, members, evidence, model), evidence.learnt};
}

}  // namespace facetry

#include "discovery/linking/linking.h"

#include "base/enums.h"
#include "base/parallel.h"
#include "discovery/features/rivalry.h"
#include "discovery/features/span_features.h"
#include "discovery/linking/bystanders.h"
#include "discovery/linking/measures.h"
#include "discovery/linking/same_type.h"
#include "discovery/linking/word_evidence.h"
#include "gcn/node_classifier.h"

namespace facetry {
namespace {

constexpr int kTypesJudged = 3;
constexpr float kAlwaysFitted = 0.9F;

LinkEvidence choose_links(const Matrix& promise, const Vector& is_passed_over) {
  LinkEvidence links;
  for (int node = 0; node < promise.rows(); ++node) {
    if (is_passed_over[node] > 0) continue;
    for (const int type : highest(promise.row(node), kTypesJudged)) {
      links.nodes.push_back(node);
      links.types.push_back(type);
    }
  }
  return links;
}

/// Adds where the type's members stand in the node's listings, and how near the node they are in the graphs.
void add_surroundings(LinkColumns& columns, const CandidateGraph& graph, const Anchors& anchors,
                      const Matrix& is_member) {
  const Surroundings around = strongest_around(graph, is_member);
  for (std::size_t i = 0; i < around.size(); ++i) {
    columns.add(kPlacementNames[i], around[i]);
    columns.add_usual(kPlacementNames[i], around[i]);
  }
  columns.add("elsewhere.standard", standardised(around[index_of(Placement::elsewhere)]));
  Matrix beside(graph.size(), 2 * is_member.cols());
  beside << around[index_of(Placement::just_before)], around[index_of(Placement::just_after)];
  columns.add_similarity("types_beside", cosines(beside, anchors.nodes()));

  const Matrix one_step = graph.shared_context * is_member;
  columns.add_compared("shared_context", one_step);
  columns.add_compared("shared_context_twice", graph.shared_context * one_step);
  columns.add("cooccurring", graph.cooccurrence * is_member);
}

void add_resemblance(LinkColumns& columns, const CandidateGraph& graph, const Anchors& anchors,
                     Eigen::Index types) {
  const std::vector<int> all = all_indices(graph.size());
  for (const View& view : graph.views) {
    const Matrix alike = similarity(view, all, anchors.nodes());
    columns.add_similarity(view.name, alike);
    if (view.name == "pretrained" || view.name == "type_vector" || view.name == "multilingual")
      columns.add_compared(view.name + ".ridge", anchors.ridge(alike));
  }
  Matrix named = Matrix::Zero(graph.size(), types);
  named.leftCols(graph.type_names.rows()) =
      dense_view(graph.views, "pretrained") * graph.type_names.transpose();
  columns.add_compared("type_name", named);
  columns.add_usual("type_name", named);
  named.leftCols(graph.types_named.rows()) =
      graph.type_probabilities.cwiseSqrt() * graph.types_named.cwiseSqrt().transpose();
  columns.add_compared("type_named", named);
  columns.add_usual("type_named", named);
  const auto add_unusual = [&](std::string_view name) {
    const Matrix trait = graph.features[name].replicate(1, types);
    columns.add(std::string(name) + ".unusual", trait.rowwise() - anchors.usual(trait).transpose());
  };
  std::ranges::for_each(kTraits, add_unusual);
  for (const char* name : {"encoder.whole", "encoder.opens", "encoder.closes", "encoder.producttype",
                           "encoder.brand", "encoder.model", "encoder.feature", "encoder.certainty"})
    add_unusual(name);
}

/// Classifies the nodes with the GCN. Members are labelled with their types, and all other nodes with a last
/// class, "none". The GCN memorises the members, which does no harm because their links are never scored.
Classification classify(const CandidateGraph& graph, const TypeMembers& members, const Vector& is_taken,
                        std::uint64_t seed) {
  const int types = static_cast<int>(members.size());
  std::vector<LabelledNode> labelled;
  for (int type = 0; type < types; ++type) {
    for (const int node : members[type])
      labelled.push_back({node, type, 1 / static_cast<float>(members[type].size())});
  }
  for (int node = 0; node < graph.size(); ++node) {
    if (is_taken[node] == 0)
      labelled.push_back({node, types, static_cast<float>(types) / static_cast<float>(graph.size())});
  }
  return classify_nodes(
      graph.gcn_inputs, std::array{graph.shared_context, graph.cooccurrence, graph.overlap}, labelled,
      types + 1,
      {.epochs = 40, .learning_rate = 0.02F, .weight_decay = 5e-3F, .self_weight = true, .seed = seed});
}

void add_gcn(LinkColumns& columns, const Anchors& anchors, const Classification& classes) {
  const Eigen::Index types = classes.probabilities.cols() - 1;
  const Matrix log_probabilities = (classes.probabilities.array() + 1e-4F).log();
  columns.add_compared("gcn", log_probabilities.leftCols(types));
  columns.add("gcn.none", log_probabilities.col(types).replicate(1, types));
  columns.add_similarity("gcn.agreement", cosines(standardised(classes.hidden), anchors.nodes()));
}

LinkEvidence evidence_without_gcn(const CandidateGraph& graph, const TypeMembers& members,
                                  const Anchors& anchors, const Matrix& is_member, const LinkModel& model) {
  const std::vector<int> all = all_indices(graph.size());
  const Vector is_taken = best_of_rows(is_member);
  const Matrix same_type = same_type_probabilities(graph, model.same_type, all, anchors.nodes());
  const Matrix ridge = anchors.ridge(overall_similarity(graph.views, all, anchors.nodes()));

  // The name of the category or of a type is no value, however much it looks like one.
  LinkEvidence links = choose_links(anchors.mean(same_type) + ridge, is_taken + graph.features["is_a_name"]);
  links.features = graph.features.rows(links.nodes);
  links.features.add(
      "value.", rivalry_features(graph, graph.features["value"].cwiseMax(logit(is_taken))).rows(links.nodes));
  LinkColumns columns(links, anchors);
  columns.add("members", is_member.colwise().sum().array().log1p().replicate(graph.size(), 1));
  const Eigen::RowVectorXf documents =
      graph.features["voices"].array().exp().matrix().transpose() * is_member;
  columns.add("coverage", ((documents.array() + 1) / (graph.candidates.corpus.distinct_texts + 1))
                              .log()
                              .replicate(graph.size(), 1));
  columns.add_similarity("same_type", same_type);
  columns.add_compared("ridge", ridge);
  add_resemblance(columns, graph, anchors, is_member.cols());
  add_surroundings(columns, graph, anchors, is_member);
  add_word_evidence(columns, graph, anchors, is_member);
  add_form_evidence(columns, graph.candidates, members);
  add_bystander_evidence(links, graph.candidates, members);
  return links;
}

}  // namespace

LinkEvidence link_evidence(const CandidateGraph& graph, const TypeMembers& members, const LinkModel& model,
                           std::uint64_t seed) {
  const Matrix is_member = membership(graph, members);
  const Anchors anchors(graph, members, is_member);
  if (model.without.contains(ModelPart::gcn))
    return evidence_without_gcn(graph, members, anchors, is_member, model);
  LinkEvidence links;
  Classification classes;
  do_both([&] { links = evidence_without_gcn(graph, members, anchors, is_member, model); },
          [&] { classes = classify(graph, members, best_of_rows(is_member), seed); });
  LinkColumns columns(links, anchors);
  add_gcn(columns, anchors, classes);
  links.learnt = std::move(classes.hidden);
  return links;
}

Matrix link_probabilities(const CandidateGraph& graph, const TypeMembers& members,
                          const LinkEvidence& evidence, const LinkModel& model) {
  Matrix probabilities = membership(graph, members);
  if (evidence.nodes.empty()) return probabilities;
  const Vector judged = sigmoid(model.link.logits(evidence.features));
  // Two kinds of link are not proposed at all, since answer keys have too few of them to learn from: a
  // measurement of something else, and as a brand, a phrase that only names what the product fits.
  const Vector& odd_measure = evidence.features["odd_measure"];
  const Vector& fitted_brand = evidence.features["fitted_brand"];
  for (int link = 0; link < judged.size(); ++link) {
    if (odd_measure[link] == 0 && fitted_brand[link] < kAlwaysFitted)
      probabilities(evidence.nodes[link], evidence.types[link]) = judged[link];
  }
  return probabilities;
}

Prediction predict_types(const CandidateGraph& graph, const TypeMembers& members, const LinkModel& model,
                         std::uint64_t seed) {
  if (members.empty()) return {membership(graph, members), {}};
  const LinkEvidence evidence = link_evidence(graph, members, model, seed);
  return {link_probabilities(graph, members, evidence, model), evidence.learnt};
}

}  // namespace facetry

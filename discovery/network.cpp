#include "discovery/network.h"

#include <Eigen/QR>

#include "discovery/span_features.h"
#include "discovery/views.h"
#include "graph/shared_context.h"
#include "poincare/poincare.h"
#include "vectors/fasttext.h"

namespace facetry {
namespace {

constexpr int kLongestCandidate = 5;
constexpr int kSharedContextDegree = 10;
constexpr int kPretrainedInputs = 48;

/// The rows in the `dimensions` directions along which they vary most, by one round of subspace iteration.
Matrix main_components(const Matrix& rows, Eigen::Index dimensions) {
  dimensions = std::min({dimensions, rows.rows(), rows.cols()});
  const Eigen::MatrixXf spread = rows.transpose() * (rows * rows.topRows(dimensions).transpose());
  return rows * (spread.householderQr().householderQ() * Eigen::MatrixXf::Identity(rows.cols(), dimensions));
}

}  // namespace

Survey survey_category(const Category& category, const Lexicon& lexicon) {
  Candidates candidates = find_candidates(category, lexicon.wordnet, kLongestCandidate);
  WordTable pretrained = lexicon.look_up(candidates.corpus.vocabulary.texts());
  FeatureTable features = span_features(candidates, lexicon.wordnet, pretrained);
  return {std::move(candidates), std::move(pretrained), std::move(features)};
}

Network build_network(Survey survey, const Vector& value_logits, const WordNet& wordnet,
                      const NetworkOptions& options, StageClock& clock) {
  const auto uses = [&](Part part) { return !options.without.contains(part); };
  Candidates& candidates = survey.candidates;
  const Corpus& corpus = candidates.corpus;
  survey.features.add("value", value_logits);
  FeatureTable features =
      survey.features.rows(shortlist(candidates, highest(value_logits, value_logits.size()), options.nodes));
  const int nodes = candidates.size();

  MentionIndex mentions(corpus, candidates.spans);
  Encounters encounters = find_encounters(candidates.spans, mentions);
  const KeywordGraph cooccurrence =
      uses(Part::cooccurrence) ? cooccurrence_graph(corpus, candidates.spans, mentions,
                                                    {.min_count = corpus.voices < 1000 ? 1 : 2, .degree = 10})
                               : KeywordGraph(nodes);
  clock.finished("co-occurrence graph");

  const Matrix fasttext =
      uses(Part::fasttext)
          ? train_fasttext(corpus.vocabulary.texts(), corpus.sentences(),
                           {.window = 2, .epochs = 10, .max_tokens = 300'000, .seed = options.seed})
          : Matrix::Zero(corpus.vocabulary.size(), 1);
  clock.finished("fastText");
  const Matrix poincare = uses(Part::poincare)
                              ? embed_poincare(nodes, edge_list(cooccurrence), {.seed = options.seed})
                              : Matrix::Zero(nodes, 1);
  features.add("poincare_norm", poincare.rowwise().norm());
  clock.finished("Poincaré");

  std::vector<View> views =
      build_views(candidates, wordnet, weight_matrix(cooccurrence), fasttext, survey.pretrained.vectors);
  const std::vector<int> all = all_indices(nodes);
  const KeywordGraph shared_context = uses(Part::shared_context)
                                          ? shared_context_graph(overall_similarity(views, all, all),
                                                                 encounters.overlapping, kSharedContextDegree)
                                          : KeywordGraph(nodes);
  const Matrix& meanings = std::get<Matrix>(views.back().rows);
  const Matrix& usages = std::get<Matrix>(views[views.size() - 2].rows);
  const Matrix components = main_components(meanings, kPretrainedInputs);
  const Matrix traits = standardised(features.columns(kTraits).matrix());
  Matrix gcn_inputs(nodes, usages.cols() + poincare.cols() + components.cols() + traits.cols());
  gcn_inputs << 2 * usages, poincare, 4 * components, 0.3F * traits;

  Matrix type_names = Matrix::Zero(candidates.types(), meanings.cols());
  for (int type = 0; type < candidates.types(); ++type) {
    for (const WordId word : candidates.type_names[type])
      type_names.row(type) += survey.pretrained.vectors.row(word);
  }
  clock.finished("shared-context graph");
  return {std::move(candidates),
          std::move(mentions),
          std::move(features),
          unit_rows(type_names),
          std::move(views),
          std::move(encounters),
          neighbour_means(cooccurrence),
          neighbour_means(shared_context),
          std::move(gcn_inputs)};
}

}  // namespace facetry

#include "discovery/network.h"

#include <Eigen/QR>

#include "catalog/parallel.h"
#include "discovery/doubt.h"
#include "discovery/span_features.h"
#include "discovery/views.h"
#include "graph/shared_context.h"
#include "poincare/poincare.h"
#include "vectors/fasttext.h"

namespace facetry {
namespace {

constexpr int kLongestCandidate = 5;
constexpr int kSharedContextDegree = 10;
constexpr int kSimilarityInputs = 96;

/// [nodes, dimensions]: an orthonormal basis for the main directions of a similarity matrix, by one round of
/// subspace iteration. Similar nodes get similar rows.
Matrix main_components(const Matrix& kernel, Eigen::Index dimensions) {
  dimensions = std::min(dimensions, kernel.rows());
  if (dimensions == 0) return kernel;
  const Matrix centred = kernel.rowwise() - kernel.colwise().mean();
  const Eigen::MatrixXf probes =
      centred * centred(Eigen::all, Eigen::seqN(0, dimensions, kernel.rows() / dimensions)).eval();
  return probes.householderQr().householderQ() * Eigen::MatrixXf::Identity(kernel.rows(), dimensions);
}

Matrix type_name_vectors(const Candidates& candidates, const Matrix& word_vectors) {
  Matrix names(candidates.types(), word_vectors.cols());
  for (int type = 0; type < candidates.types(); ++type)
    names.row(type) = word_vectors(candidates.type_names[type], Eigen::all).colwise().sum();
  return unit_rows(std::move(names));
}

Matrix side_by_side(std::span<const Matrix> blocks) {
  Matrix joined(blocks.front().rows(), 0);
  for (const Matrix& block : blocks) {
    joined.conservativeResize(Eigen::NoChange, joined.cols() + block.cols());
    joined.rightCols(block.cols()) = block;
  }
  return joined;
}

/// The span features, less what follows from the span's frequency: known values are the commonest, but new
/// ones should be compared with them in all other respects.
Matrix profiles(const FeatureTable& features) {
  std::vector<std::string_view> names;
  std::ranges::copy_if(features.names(), std::back_inserter(names), [](const std::string& name) {
    // Left out: what is true of a known value only because it is known.
    return name != "value" && !name.ends_with(".known") && !name.ends_with("within_known") &&
           !(name.starts_with("within.") && name.ends_with("known"));
  });
  const Matrix columns = standardised(features.columns(names).matrix());
  const Vector frequency = standardised(features["voices"]).col(0).normalized();
  return unit_rows(
      standardised(columns - frequency * (frequency.transpose() * columns)).cwiseMax(-3).cwiseMin(3));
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
  const Vector doubt = doubts(candidates);
  const std::vector<int> kept =
      shortlist(candidates, highest(value_logits - doubt, doubt.size()), options.nodes);
  FeatureTable features = survey.features.rows(kept);
  const int nodes = candidates.size();

  MentionIndex mentions(corpus, candidates.spans);
  Encounters encounters = find_encounters(candidates.spans, mentions);
  const KeywordGraph cooccurrence =
      uses(Part::cooccurrence) ? cooccurrence_graph(corpus, candidates.spans, mentions,
                                                    {.min_count = corpus.voices < 1000 ? 1 : 2, .degree = 10})
                               : KeywordGraph(nodes);
  clock.finished("co-occurrence graph");

  Matrix fasttext = Matrix::Zero(corpus.vocabulary.size(), 1);
  Matrix poincare = Matrix::Zero(nodes, 1);
  do_both(
      [&] {
        if (!uses(Part::fasttext)) return;
        fasttext = train_fasttext(corpus.vocabulary.texts(), corpus.sentences(),
                                  {.window = 2, .epochs = 10, .max_tokens = 300'000, .seed = options.seed});
      },
      [&] {
        if (uses(Part::poincare))
          poincare = embed_poincare(nodes, edge_list(cooccurrence), {.seed = options.seed});
      });
  features.add("poincare_norm", poincare.rowwise().norm());
  clock.finished("fastText and Poincaré");

  std::vector<View> views =
      build_views(candidates, wordnet, weight_matrix(cooccurrence), fasttext, survey.pretrained.vectors);
  views.push_back({"profile", 0, profiles(features)});
  const std::vector<int> all = all_indices(nodes);
  const Matrix alike = overall_similarity(views, all, all);
  const KeywordGraph shared_context =
      uses(Part::shared_context) ? shared_context_graph(alike, encounters.overlapping, kSharedContextDegree)
                                 : KeywordGraph(nodes);
  const std::array<Matrix, 4> inputs{2 * dense_view(views, "fasttext"), poincare,
                                     2 * unit_rows(main_components(alike, kSimilarityInputs)),
                                     0.3F * standardised(features.columns(kTraits).matrix())};
  Matrix type_names = type_name_vectors(candidates, survey.pretrained.vectors);
  clock.finished("shared-context graph");
  return {.candidates = std::move(candidates),
          .mentions = std::move(mentions),
          .features = std::move(features),
          .doubt = doubt(kept),
          .word_vectors = centred_directions(std::move(survey.pretrained.vectors)),
          .type_names = std::move(type_names),
          .views = std::move(views),
          .encounters = std::move(encounters),
          .cooccurrence = neighbour_means(cooccurrence),
          .shared_context = neighbour_means(shared_context),
          .gcn_inputs = side_by_side(inputs)};
}

}  // namespace facetry

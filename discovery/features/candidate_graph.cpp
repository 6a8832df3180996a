#include "discovery/features/candidate_graph.h"

#include <Eigen/QR>

#include "base/parallel.h"
#include "discovery/features/meanings.h"
#include "discovery/features/readings.h"
#include "discovery/features/span_features.h"
#include "discovery/features/views.h"
#include "graph/shared_context.h"
#include "poincare/poincare.h"
#include "vectors/fasttext.h"

namespace facetry {
namespace {

constexpr int kLongestCandidate = 5;
constexpr float kLeastValueLogit = -1;
constexpr int kSharedContextDegree = 10;
constexpr int kSimilarityInputs = 96;

/// Returns [nodes, dimensions]: an orthonormal basis for the main directions of a similarity matrix, by one
/// round of subspace iteration. Similar nodes get similar rows.
Matrix main_components(const Matrix& kernel, Eigen::Index dimensions) {
  dimensions = std::min(dimensions, kernel.rows());
  if (dimensions == 0) return kernel;
  const Eigen::RowVectorXf mean = kernel.colwise().mean();
  const auto spread_columns = Eigen::seqN(0, dimensions, kernel.rows() / dimensions);
  const Matrix columns = Matrix(kernel(Eigen::all, spread_columns)).rowwise() - mean(spread_columns);
  const Eigen::MatrixXf probes = (kernel * columns).rowwise() - mean * columns;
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

/// Returns the span features with the effect of frequency regressed out. Known values are the commonest
/// spans, and new values should be compared with them in every other respect.
Matrix profiles(const FeatureTable& features) {
  std::vector<std::string_view> names;
  std::ranges::copy_if(features.names(), std::back_inserter(names), [](const std::string& name) {
    // Features that a span has only because it is a known value are left out. The encoder has its own views.
    return name != "value" && !name.starts_with("encoder.") && !name.ends_with(".known") &&
           !name.ends_with("within_known") && !(name.starts_with("within.") && name.ends_with("known"));
  });
  const Matrix columns = standardised(features.columns(names).matrix());
  const Vector frequency = standardised(features["voices"]).col(0).normalized();
  return unit_rows(
      standardised(columns - frequency * (frequency.transpose() * columns)).cwiseMax(-3).cwiseMin(3));
}

/// Returns [nodes, nodes]: for each node, the shares of the other nodes that overlap it.
SparseMatrix overlap_graph(SparseMatrix overlapping) {
  overlapping.prune([](Eigen::Index row, Eigen::Index column, float /*share*/) { return row != column; });
  const Vector sums = overlapping * Vector::Ones(overlapping.cols());
  return sums.cwiseMax(1).cwiseInverse().asDiagonal() * overlapping;
}

}  // namespace

CandidateFeatures describe_candidates(const Category& category, const Lexicon& lexicon,
                                      const SpanEncoder* encoder) {
  Candidates candidates = find_candidates(category, lexicon.wordnet, kLongestCandidate);
  WordTable pretrained = lexicon.look_up(candidates.corpus.vocabulary.texts());
  FeatureTable features;
  CandidateReadings readings;
  do_both([&] { features = span_features(candidates, lexicon.wordnet, pretrained); },
          [&] { readings = read_candidates(candidates, lexicon.wordnet, encoder); });
  features.add("encoder.", readings.features);
  return {std::move(candidates), std::move(pretrained), std::move(features), encoder,
          std::move(readings.type_vectors)};
}

CandidateGraph build_candidate_graph(CandidateFeatures described, const Vector& value_logits,
                                     const WordNet& wordnet, const CandidateGraphOptions& options,
                                     StageClock& clock) {
  const auto uses = [&](ModelPart part) { return !options.without.contains(part); };
  Candidates& candidates = described.candidates;
  const Corpus& corpus = candidates.corpus;
  described.features.add("value", value_logits);
  // A common phrase is worth a closer look at longer odds, since it would cover more listings.
  const Vector promise = value_logits + described.features["voices"];
  const int plausible = static_cast<int>((value_logits.array() > kLeastValueLogit).count());
  const std::vector<int> kept =
      shortlist(candidates, highest(promise, promise.size()),
                std::clamp(plausible + options.fewest_nodes / 2, options.fewest_nodes, options.most_nodes));
  FeatureTable features = described.features.rows(kept);
  const int nodes = candidates.size();
  Meanings meanings =
      meanings_of_nodes(candidates, described.type_vectors(kept, Eigen::all), wordnet, described.encoder);

  MentionIndex mentions(corpus, candidates.spans);
  Encounters encounters = find_encounters(candidates.spans, mentions);
  const CooccurrenceOptions nearness{.min_count = corpus.distinct_texts < 1000 ? 1 : 2, .degree = 10};
  const KeywordGraph cooccurrence = uses(ModelPart::cooccurrence)
                                        ? cooccurrence_graph(corpus, candidates.spans, mentions, nearness)
                                        : KeywordGraph(nodes);
  clock.finished("co-occurrence graph");

  Matrix fasttext = Matrix::Zero(corpus.vocabulary.size(), 1);
  Matrix poincare = Matrix::Zero(nodes, 1);
  do_both(
      [&] {
        if (!uses(ModelPart::fasttext)) return;
        fasttext = train_fasttext(corpus.vocabulary.texts(), corpus.sentences(),
                                  {.window = 2, .epochs = 10, .max_tokens = 300'000, .seed = options.seed});
      },
      [&] {
        if (uses(ModelPart::poincare))
          poincare = embed_poincare(nodes, edge_list(cooccurrence), {.seed = options.seed});
      });
  features.add("poincare_norm", poincare.rowwise().norm());
  clock.finished("fastText and Poincaré");

  std::vector<View> views =
      build_views(candidates, wordnet, weight_matrix(cooccurrence), fasttext, described.pretrained.vectors);
  views.push_back({"profile", 0, profiles(features)});
  add_meaning_views(meanings, views);
  // Rejections set this feature later. It is added only now, as it is no part of a node's profile.
  features.add("like_rejected", Vector::Zero(nodes));
  const std::vector<int> all = all_indices(nodes);
  Matrix alike = overall_similarity(views, all, all);
  const std::array<Matrix, 5> inputs{
      2 * dense_view(views, "fasttext"), poincare, 2 * unit_rows(main_components(alike, kSimilarityInputs)),
      0.3F * standardised(features.columns(kTraits).matrix()),
      3 * features["encoder.whole"].cwiseSqrt().asDiagonal() * meanings.type_vectors};
  const KeywordGraph shared_context =
      uses(ModelPart::shared_context)
          ? shared_context_graph(std::move(alike), encounters.overlapping, kSharedContextDegree)
          : KeywordGraph(nodes);
  const SparseMatrix overlap = overlap_graph(encounters.overlapping);
  Matrix type_names = type_name_vectors(candidates, described.pretrained.vectors);
  clock.finished("shared-context graph");
  return {.candidates = std::move(candidates),
          .mentions = std::move(mentions),
          .features = std::move(features),
          .word_vectors = centred_directions(std::move(described.pretrained.vectors)),
          .type_names = std::move(type_names),
          .type_probabilities = std::move(meanings.type_probabilities),
          .types_named = std::move(meanings.types_named),
          .views = std::move(views),
          .encounters = std::move(encounters),
          .cooccurrence = neighbour_means(cooccurrence),
          .shared_context = neighbour_means(shared_context),
          .overlap = overlap,
          .gcn_inputs = side_by_side(inputs)};
}

}  // namespace facetry

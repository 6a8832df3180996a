#include "encoder/span_encoder.h"

#include <algorithm>
#include <map>

#include "base/parallel.h"
#include "encoder/segmentation.h"
#include "vectors/formats/sentencepiece.h"
#include "vectors/lexicon.h"

namespace facetry {
namespace {

/// So many passages make a product large enough to be fast, and small enough to stay in the cache.
constexpr int kPassagesAtOnce = 24;

/// One passage's spans, where cell (i, w) is the span of the tokens i to i + w.
struct PassageReading {
  PassageReading(const EncoderNetwork& network, const Matrix& parts, int first, int tokens)
      : scores(Matrix::Zero(tokens, network.widths())), closes(Vector::Zero(tokens)), inside(closes) {
    const Matrix& weights = network.span_score.weights;
    for (int start = 0; start < tokens; ++start) {
      const Matrix spans = network.spans_from(parts, first + start, first + tokens);
      scores.row(start).head(spans.rows()) =
          (spans * weights.col(0).head(spans.cols())).array() + weights(spans.cols(), 0);
    }
    marginals = span_marginals(scores);
    for (int start = 0; start < tokens; ++start) {
      for (int width = 0; width < std::min(network.widths(), tokens - start); ++width) {
        closes[start + width] += marginals(start, width);
        inside.segment(start, width + 1).array() += marginals(start, width);
      }
    }
  }

  Matrix scores;
  Matrix marginals;
  Vector closes;
  Vector inside;
};

}  // namespace

SpanReadings SpanEncoder::read(const Corpus& corpus, std::span<const Occurrence> runs,
                               const WordNet& wordnet) const {
  std::map<int, std::vector<int>> runs_in;
  for (int run = 0; run < std::ssize(runs); ++run)
    runs_in[corpus.tokens[runs[run].start].passage].push_back(run);
  std::vector<int> passages;
  passages.reserve(runs_in.size());
  for (const auto& entry : runs_in) passages.push_back(entry.first);
  const EncoderInputs inputs = encoder_inputs(corpus, passages, tables_, wordnet);
  const Matrix spellings = network_.embed_spellings(inputs);

  const Vector column(runs.size());
  SpanReadings readings{column, column, column, column, column, Matrix(runs.size(), network_.types.cols())};
  for_each_block(static_cast<int>(passages.size()), kPassagesAtOnce, [&](int first, int end) {
    const Matrix parts = network_.encode(std::span(inputs.passages).subspan(first, end - first), spellings);
    int row = 0;
    for (const int index : std::span(passages).subspan(first, end - first)) {
      const Passage& passage = corpus.passages[index];
      const PassageReading reading(network_, parts, row, passage.end - passage.start);
      const std::vector<int>& held = runs_in.at(index);
      Matrix hidden(held.size(), network_.span_widths.cols());
      for (int i = 0; const int run : held) {
        const int start = runs[run].start - passage.start;
        const int width = runs[run].end - runs[run].start - 1;
        readings.whole[run] = reading.marginals(start, width);
        readings.score[run] = reading.scores(start, width);
        readings.opens[run] = reading.marginals.row(start).sum();
        readings.closes[run] = reading.closes[start + width];
        readings.inside[run] = reading.inside.segment(start, width + 1).minCoeff();
        hidden.row(i++) = network_.spans_from(parts, row + start, row + start + width + 1).row(width);
      }
      readings.type_vectors(held, Eigen::all) = unit_rows(network_.type_vector(hidden));
      row += passage.end - passage.start;
    }
  });
  return readings;
}

Matrix SpanEncoder::type_probabilities(const Matrix& type_vectors) const {
  const Vector is_read = (type_vectors.rowwise().squaredNorm().array() > 0).cast<float>();
  return is_read.asDiagonal() * softmax_rows(type_vectors * network_.types.transpose());
}

std::optional<EncoderTables> fetched_encoder_tables() {
  const std::optional<std::filesystem::path> english = fetched_vectors();
  const std::optional<std::filesystem::path> multilingual = fetched_multilingual_vectors();
  if (!english || !multilingual) return std::nullopt;
  return EncoderTables{load_pretrained(*english), load_sentencepiece(*multilingual)};
}

}  // namespace facetry

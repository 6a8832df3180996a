#include "graph/cooccurrence.h"

#include <algorithm>
#include <cmath>

namespace facetry {
namespace {

/// Returns [spans, spans]: the share of row i's occurrences that have a mention of column j, within `reach`
/// tokens, for which `counts(occurrence, mention)` holds. A sample stands for a common span's occurrences.
template <typename Predicate>
SparseMatrix shares_of_occurrences(std::span<const Span> spans, const MentionIndex& mentions, int reach,
                                   int sample_size, Predicate counts) {
  const int size = static_cast<int>(spans.size());
  SparseMatrix shares(size, size);
  std::vector<int> tally(size);
  std::vector<int> last_seen(size, -1);
  std::vector<int> met;
  for (int span = 0, visit = 0; span < size; ++span) {
    const std::vector<Occurrence> sample = spans[span].sample(sample_size);
    for (const Occurrence where : sample) {
      for (const SpanMention& other : mentions.around(where, reach)) {
        if (!counts(where, other) || std::exchange(last_seen[other.span], visit) == visit) continue;
        if (tally[other.span]++ == 0) met.push_back(other.span);
      }
      ++visit;
    }
    std::ranges::sort(met);
    shares.startVec(span);
    for (const int other : met) {
      shares.insertBack(span, other) =
          static_cast<float>(std::exchange(tally[other], 0)) / static_cast<float>(sample.size());
    }
    met.clear();
  }
  shares.finalize();
  return shares;
}

constexpr int kLongestSpan = 8;
constexpr int kListingReach = 40;

}  // namespace

KeywordGraph cooccurrence_graph(const Corpus& corpus, std::span<const Span> spans,
                                const MentionIndex& mentions, const CooccurrenceOptions& options) {
  const auto is_near = [&](Occurrence a, Occurrence b) {
    const int between = std::max(a.start - b.end, b.start - a.end);
    return between >= 0 && between < options.window &&
           corpus.tokens[a.start].passage == corpus.tokens[b.start].passage;
  };
  const SparseMatrix shares =
      shares_of_occurrences(spans, mentions, options.window + kLongestSpan, 200, is_near);
  const auto count_of = [&](Eigen::Index span) { return static_cast<float>(spans[span].occurrences.size()); };
  GraphBuilder builder(static_cast<int>(spans.size()), EdgeKind::cooccurrence, options.degree);
  std::vector<Neighbour> neighbours;
  for (int span = 0; span < shares.rows(); ++span) {
    neighbours.clear();
    for (SparseMatrix::InnerIterator cell(shares, span); cell; ++cell) {
      const float count = cell.value() * count_of(span);
      if (cell.index() == span || std::lround(count) < options.min_count) continue;
      neighbours.push_back({cell.index(), count / std::sqrt(count_of(span) * count_of(cell.index()))});
    }
    builder.offer(span, neighbours);
  }
  return std::move(builder).build();
}

Encounters find_encounters(std::span<const Span> spans, const MentionIndex& mentions) {
  const auto apart = [](Occurrence a, Occurrence b) { return !overlap(a, b); };
  return {shares_of_occurrences(spans, mentions, kLongestSpan, 64, overlap),
          shares_of_occurrences(spans, mentions, kListingReach, 64, apart)};
}

}  // namespace facetry

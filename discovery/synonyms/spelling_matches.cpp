#include "discovery/synonyms/spelling_matches.h"

#include <absl/container/flat_hash_map.h>
#include <algorithm>
#include <map>

#include "discovery/synonyms/spelling_probability.h"
#include "keywords/spelling/contrast.h"

namespace facetry {
namespace {

constexpr float kLeastComparedProbability = 0.01F;
constexpr double kUsualShare = 0.7;

/// Returns a name or acronym with the word that nearly always precedes it: where sellers write `LED TV` and
/// hardly any other `TV`, the two are one. An ordinary word keeps its own meaning, as `blue` does beside
/// `dark blue`, and `GMO` is not `non GMO`.
std::optional<std::vector<WordId>> usual_full_form(const Span& span, const Corpus& corpus) {
  if (span.document_frequency < 3 || span.words.size() != 1) return std::nullopt;
  const Word& word = corpus.vocabulary[span.words[0]];
  if (word.in_dictionary() || word.has_digit) return std::nullopt;
  const std::vector<Occurrence> sample = span.sample(100);
  std::map<WordId, int> before;
  for (const Occurrence where : sample) {
    if (divides(corpus.tokens[where.start].boundary)) continue;
    const WordId previous = corpus.tokens[where.start - 1].word;
    if (is_negation(corpus.vocabulary[previous])) continue;
    if (++before[previous] >= kUsualShare * static_cast<double>(sample.size()))
      return std::vector{previous, span.words[0]};
  }
  return std::nullopt;
}

class SpellingMatcher {
 public:
  SpellingMatcher(const CandidateGraph& graph, const Matrix& probabilities, const WordNet& wordnet)
      : graph_(graph), nodes_(graph.candidates), probabilities_(probabilities), wordnet_(wordnet) {
    for (int node = 0; node < nodes_.size(); ++node) node_of_[hash_of(nodes_.spans[node])] = node;
  }

  void match_nodes(int type) {
    const auto seeds = std::ranges::equal_range(nodes_.seeds, type, {}, &Seed::type);
    std::vector<std::pair<int, Wording>> others;
    for (int node = 0; node < nodes_.size(); ++node) {
      if (probabilities_(node, type) >= kLeastComparedProbability)
        others.emplace_back(node, wording_of(nodes_.spans[node].words));
    }
    for (const Seed& seed : seeds) {
      const Span& value = nodes_.spans[seed.span];
      const Wording wording = wording_of(value.words);
      for (const auto& [node, other] : others) add(seed, value, nodes_.spans[node], relate(wording, other));

      const std::optional<std::vector<WordId>> full_form = usual_full_form(value, nodes_.corpus);
      if (!full_form) continue;
      const Wording full = wording_of(*full_form);
      for (const Seed& other : seeds) {
        const Span& span = nodes_.spans[other.span];
        if (relate(full, wording_of(span.words))) add(seed, value, span, Relation::abbreviation);
      }
    }
  }

  void match_near_spellings(const KnownSpellings& known) {
    for (const auto& [seed, span] : known.near) {
      const Span& value = known.spans[seed.span];
      const Span& phrase = known.spans[span];
      add(seed, value, phrase, relate(wording_of(value.words), wording_of(phrase.words)));
    }
  }

  std::vector<SpellingMatch> matches() && { return std::move(matches_); }

 private:
  [[nodiscard]] std::uint64_t hash_of(const Span& span) const {
    return nodes_.corpus.vocabulary.hash(span.words);
  }

  [[nodiscard]] Wording wording_of(std::span<const WordId> words) const {
    return {words, nodes_.corpus.vocabulary, wordnet_};
  }

  [[nodiscard]] std::optional<int> node_of(const Span& span) const {
    const auto found = node_of_.find(hash_of(span));
    return found == node_of_.end() ? std::nullopt : std::optional(found->second);
  }

  void add(const Seed& seed, const Span& value, const Span& phrase, std::optional<Relation> relation) {
    if (!relation || relation == Relation::same_key) return;
    SpellingEvidence evidence = spelling_evidence(*relation, phrase, value, nodes_.corpus.vocabulary);
    const std::optional<int> node = node_of(phrase);
    if (node) evidence.type_probability = probabilities_(*node, seed.type);
    if (const std::optional<int> value_node = node_of(value);
        node && value_node && value.document_frequency > 0) {
      evidence.similarity =
          overall_similarity(graph_.views, std::array{*node}, std::array{*value_node})(0, 0);
    }
    matches_.push_back(
        {seed.type, seed.value, &value, &phrase, node, *relation, spelling_probability(evidence)});
  }

  const CandidateGraph& graph_;
  const Candidates& nodes_;
  const Matrix& probabilities_;
  const WordNet& wordnet_;
  absl::flat_hash_map<std::uint64_t, int> node_of_;
  std::vector<SpellingMatch> matches_;
};

}  // namespace

std::vector<SpellingMatch> match_spellings(const KnownSpellings& known, const CandidateGraph& graph,
                                           const Matrix& probabilities, const WordNet& wordnet) {
  SpellingMatcher matcher(graph, probabilities, wordnet);
  for (int type = 0; type < graph.candidates.types(); ++type) matcher.match_nodes(type);
  matcher.match_near_spellings(known);
  return std::move(matcher).matches();
}

}  // namespace facetry

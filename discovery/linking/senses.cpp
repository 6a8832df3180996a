#include "discovery/linking/senses.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <set>

#include "vectors/adagram.h"

namespace facetry {
namespace {

constexpr int kContextPlaces = 4;
/// At most this many occurrences of a value count, so that the commonest values do not dominate their type.
constexpr int kProfiledOccurrences = 24;

constexpr int kFewestSenseDocuments = 3;
constexpr float kLeastSenseScore = 0.3F;

/// The forms of the words near an occurrence, told apart by their side and by whether they touch it.
ContextWords context_around(Occurrence where, const Corpus& corpus) {
  constexpr int kReach = 3;
  const Passage& passage = corpus.passage_at(where.start);
  ContextWords context;
  context.reserve(2 * kReach);
  for (int steps = 1; steps <= kReach; ++steps) {
    int place = steps == 1 ? 0 : 2;
    for (const int token : {where.start - steps, where.end - 1 + steps}) {
      if (token >= passage.start && token < passage.end) {
        context.push_back(place + kContextPlaces * (1 + corpus.word_at(token).form));
      } else if (steps == 1) {
        context.push_back(place);  // A bare place stands for the passage's edge.
      }
      ++place;
    }
  }
  return context;
}

/// Each context word's share of the contexts of all tokens.
Vector usual_context_shares(const Corpus& corpus) {
  constexpr int kSampledTokens = 20'000;
  Vector counts = Vector::Constant(kContextPlaces * (1 + corpus.vocabulary.forms()), 0.1F);
  for (int token = 0; token < corpus.size(); token += 1 + corpus.size() / kSampledTokens) {
    for (const int word : context_around({token, token + 1}, corpus)) ++counts[word];
  }
  return counts / counts.sum();
}

/// How the likely and known values of each type are used: among which words, and with which other types.
class TypeUsage {
 public:
  /// `probabilities` is [nodes, types]. The graph must outlive this.
  TypeUsage(const CandidateGraph& graph, const Matrix& probabilities);

  /// Returns each type's likely and known values that occur.
  [[nodiscard]] const std::vector<std::vector<int>>& values() const { return values_; }

  /// Samples up to `limit` occurrences, and keeps those outside longer values: `orange` alone, but not in
  /// `blood orange`.
  [[nodiscard]] std::vector<Occurrence> lone_occurrences(int node, int limit) const;

  /// Returns [occurrences, types]: the probability that the words around each occurrence of `node` mark a
  /// value of each type, by naive Bayes on the other values. What a row lacks of 1 is the probability of no
  /// type.
  [[nodiscard]] Matrix context_probabilities(int node, std::span<const Occurrence> occurrences) const;

  /// The mean log of the odds that the occurrences of `node` are of `type` and not of `rival`, by the other
  /// values in their passages: a title that names a flavour, but no other colour, uses `orange` as a colour.
  [[nodiscard]] float company_evidence(int node, std::span<const Occurrence> occurrences, int type,
                                       int rival) const;

 private:
  /// Returns 1 for each type of which another value is nearby in the passage, and 0 for the others.
  [[nodiscard]] Vector company_of(int node, Occurrence where) const;

  const CandidateGraph* graph_;
  std::vector<std::optional<int>> type_of_;  ///< By node.
  std::vector<std::vector<int>> values_;
  Vector usual_shares_;  ///< Each context word's share of the contexts of all tokens.
  Matrix word_counts_;   ///< [context words, types]
  Vector word_totals_;   ///< By type.
  Matrix company_;       ///< [types, types]: how often a value of the row's type is near one of the column's.
};

TypeUsage::TypeUsage(const CandidateGraph& graph, const Matrix& probabilities)
    : graph_(&graph),
      type_of_(graph.size()),
      values_(probabilities.cols()),
      usual_shares_(usual_context_shares(graph.candidates.corpus)),
      word_counts_(Matrix::Zero(usual_shares_.size(), probabilities.cols())),
      company_(Matrix::Ones(probabilities.cols(), probabilities.cols())) {
  for (int node = 0; node < graph.size(); ++node) {
    if (probabilities.row(node).sum() < 0.5F || graph.candidates.spans[node].document_frequency == 0)
      continue;
    probabilities.row(node).maxCoeff(&type_of_[node].emplace());
    values_[*type_of_[node]].push_back(node);
  }
  for (int type = 0; type < probabilities.cols(); ++type) {
    float seen = 2;  // Starting at 2, with `company_` at 1, is Laplace smoothing.
    for (const int node : values_[type]) {
      for (const Occurrence where : lone_occurrences(node, kProfiledOccurrences)) {
        for (const int word : context_around(where, graph.candidates.corpus)) ++word_counts_(word, type);
        company_.row(type) += company_of(node, where);
        ++seen;
      }
    }
    company_.row(type) /= seen;
  }
  word_totals_ = word_counts_.colwise().sum();
}

std::vector<Occurrence> TypeUsage::lone_occurrences(int node, int limit) const {
  constexpr int kLongestValue = 5;
  std::vector<Occurrence> occurrences = graph_->candidates.spans[node].sample(limit);
  std::erase_if(occurrences, [&](Occurrence where) {
    return std::ranges::any_of(graph_->mentions.around(where, kLongestValue), [&](const SpanMention& other) {
      return other.end - other.start > where.end - where.start && overlap(where, other) &&
             type_of_[other.span];
    });
  });
  return occurrences;
}

Matrix TypeUsage::context_probabilities(int node, std::span<const Occurrence> occurrences) const {
  constexpr float kSmoothing = 100;        // In context words.
  constexpr float kUnrelatedShare = 0.3F;  // This share of the context words is there whatever the type.
  const Corpus& corpus = graph_->candidates.corpus;
  const int own_type = type_of_[node].value();
  ContextWords own_words;
  for (const Occurrence where : lone_occurrences(node, kProfiledOccurrences))
    std::ranges::copy(context_around(where, corpus), std::back_inserter(own_words));
  Eigen::ArrayXf totals = word_totals_.array() + kSmoothing;
  totals[own_type] -= static_cast<float>(own_words.size());

  Matrix probabilities(std::ssize(occurrences), totals.size());
  Eigen::ArrayXf counts;
  for (int i = 0; i < probabilities.rows(); ++i) {
    Eigen::ArrayXf odds = Eigen::ArrayXf::Ones(totals.size());
    for (const int word : context_around(occurrences[i], corpus)) {
      counts = word_counts_.row(word);
      counts[own_type] -= static_cast<float>(std::ranges::count(own_words, word));
      // The square root tempers the product, because neighbouring words are far from independent.
      odds *= (kUnrelatedShare + (1 - kUnrelatedShare) * (counts / usual_shares_[word] + kSmoothing) / totals)
                  .sqrt();
    }
    probabilities.row(i) = odds / (1 + odds.sum());
  }
  return probabilities;
}

float TypeUsage::company_evidence(int node, std::span<const Occurrence> occurrences, int type,
                                  int rival) const {
  Vector shares = Vector::Zero(company_.cols());
  for (const Occurrence where : occurrences) shares += company_of(node, where) / occurrences.size();
  float evidence = 0;
  for (const int other : {type, rival}) {
    const float with_type = company_(type, other);
    const float with_rival = company_(rival, other);
    evidence += shares[other] * std::log(with_type / with_rival) +
                (1 - shares[other]) * std::log((1 - with_type) / (1 - with_rival));
  }
  return evidence;
}

Vector TypeUsage::company_of(int node, Occurrence where) const {
  constexpr int kReach = 20;  // In tokens.
  const Passage& passage = graph_->candidates.corpus.passage_at(where.start);
  Vector present = Vector::Zero(company_.cols());
  for (const SpanMention& other : graph_->mentions.starting_in(std::max(passage.start, where.start - kReach),
                                                               std::min(passage.end, where.end + kReach))) {
    if (type_of_[other.span] && other.span != node && !overlap(where, other))
      present[*type_of_[other.span]] = 1;
  }
  return present;
}

/// Returns how similar each node is in meaning to a type's `values`, where 1 is their similarity to each
/// other.
Vector similarity_of_meaning(const CandidateGraph& graph, std::span<const int> nodes,
                             std::span<const int> values) {
  constexpr std::size_t kComparedValues = 24;
  constexpr int kNearestValues = 2;
  constexpr float kLeastTypicalSimilarity = 0.2F;  // Brands, say, are hardly like each other.
  values = values.first(std::min(values.size(), kComparedValues));
  const auto share_a_word = [&spans = graph.candidates.spans](int a, int b) {
    return std::ranges::find_first_of(spans[a].words, spans[b].words) != spans[a].words.end();
  };
  const auto nearness = [&](const View& view, std::span<const int> from) {
    Matrix cosines = similarity(view, from, values);
    Vector means(cosines.rows());
    for (int i = 0; i < means.size(); ++i) {
      // Values that share a word are skipped: the similarity of `cotton poplin` to `poplin` shows no sense.
      for (int j = 0; j < cosines.cols(); ++j) cosines(i, j) *= share_a_word(from[i], values[j]) ? 0 : 1;
      means[i] = cosines(i, highest(cosines.row(i), kNearestValues)).mean();
    }
    return means;
  };
  Vector best = Vector::Zero(std::ssize(nodes));
  if (std::ssize(values) <= kNearestValues) return best;
  for (const View& view : graph.views) {
    if (view.name != "pretrained" && view.name != "wordnet") continue;
    const float typical = std::max(nearness(view, values).mean(), kLeastTypicalSimilarity);
    best = best.cwiseMax(nearness(view, nodes) / typical);
  }
  return best;
}

/// Returns [nodes, types], from 0 to 1: whether each node could be a value of each type, wherever it stands.
/// Contexts alone mislead, because sellers put brands, colours and sizes in much the same places.
Matrix type_plausibility(const CandidateGraph& graph, const Matrix& probabilities, const TypeUsage& usage,
                         const std::vector<int>& nodes) {
  Matrix plausibility = (probabilities(nodes, Eigen::all).array() - 0.1F) / 0.4F;
  for (int type = 0; type < probabilities.cols(); ++type) {
    const Vector by_meaning =
        (similarity_of_meaning(graph, nodes, usage.values()[type]).array() - 0.5F) / 0.4F;
    plausibility.col(type) = plausibility.col(type).cwiseMax(by_meaning);
  }
  return plausibility.cwiseMax(0).cwiseMin(1);
}

/// A value of one type that may be a value of a second too.
struct AmbiguousValue {
  int node = 0;
  int type = 0;
  int second_type = 0;
  float plausibility = 0;  ///< How plausible the second type is, from 0 to 1.
  float promise = 0;
};

/// The few values that could be of a second type and often stand where its values do.
std::vector<AmbiguousValue> ambiguous_values(const CandidateGraph& graph, const Matrix& probabilities,
                                             const TypeUsage& usage) {
  constexpr std::size_t kMostAmbiguous = 12;
  constexpr int kScreenedOccurrences = 48;
  constexpr float kFairFit = 0.3F;
  constexpr float kAmpleShare = 0.3F;
  std::vector<AmbiguousValue> values;
  std::vector<int> nodes;
  for (int type = 0; type < probabilities.cols(); ++type) {
    for (const int node : usage.values()[type]) {
      if (graph.candidates.spans[node].document_frequency < 2 * kFewestSenseDocuments) continue;
      values.push_back({node, type});
      nodes.push_back(node);
    }
  }
  if (values.empty()) return {};
  Matrix plausibility = type_plausibility(graph, probabilities, usage, nodes);
  for (int i = 0; i < std::ssize(values); ++i) {
    AmbiguousValue& value = values[i];
    plausibility(i, value.type) = 0;
    if (plausibility.row(i).maxCoeff() < kLeastSenseScore) continue;
    const Matrix fits =
        usage.context_probabilities(value.node, usage.lone_occurrences(value.node, kScreenedOccurrences));
    if (fits.rows() == 0) continue;
    const Eigen::RowVectorXf shares = (fits.array() > kFairFit).cast<float>().colwise().mean();
    value.promise = shares.cwiseMin(kAmpleShare)
                        .cwiseSqrt()
                        .cwiseProduct(plausibility.row(i))
                        .maxCoeff(&value.second_type);
    value.plausibility = plausibility(i, value.second_type);
  }
  std::erase_if(values, [](const AmbiguousValue& value) { return value.promise == 0; });
  std::ranges::stable_sort(values, std::greater(), &AmbiguousValue::promise);
  values.resize(std::min(values.size(), kMostAmbiguous));
  return values;
}

/// Some occurrences of a node, and the evidence, in log odds, that they are of one type and not of a rival.
struct SenseEvidence {
  std::vector<Occurrence> occurrences;
  int document_frequency = 0;
  float by_context = 0;
  float by_company = 0;
};

/// Finds AdaGram's senses in up to `limit` occurrences, and gathers them under the value's two types.
std::array<SenseEvidence, 2> weigh_senses(const AmbiguousValue& value, int limit, const TypeUsage& usage,
                                          const Corpus& corpus, std::uint64_t seed) {
  constexpr float kLeastFit = 0.15F;
  const std::vector<Occurrence> occurrences = usage.lone_occurrences(value.node, limit);
  std::vector<ContextWords> contexts(occurrences.size());
  std::ranges::transform(occurrences, contexts.begin(),
                         [&](Occurrence where) { return context_around(where, corpus); });
  const Matrix fits = usage.context_probabilities(value.node, occurrences);
  std::vector<int> first;
  std::vector<int> second;
  for (const std::vector<int>& sense : learn_senses(contexts, {.max_steps = 800, .seed = seed})) {
    const Vector fit = fits(sense, Eigen::all).colwise().mean();
    const bool is_second = fit[value.second_type] > std::max(fit[value.type], kLeastFit);
    std::ranges::copy(sense, std::back_inserter(is_second ? second : first));
  }
  const auto weigh = [&](std::vector<int>& members, int type, int rival) {
    SenseEvidence sense;
    if (members.empty()) return sense;
    std::ranges::sort(members);
    std::set<int> documents;
    for (const int member : members) {
      sense.occurrences.push_back(occurrences[member]);
      documents.insert(corpus.document_at(occurrences[member].start));
    }
    sense.document_frequency = static_cast<int>(documents.size());
    sense.by_context = std::log(fits(members, type).mean() / fits(members, rival).mean());
    sense.by_company = usage.company_evidence(value.node, sense.occurrences, type, rival);
    return sense;
  };
  return {weigh(first, value.type, value.second_type), weigh(second, value.second_type, value.type)};
}

/// The probability that the second sense is real. The weights were chosen on real listings in which pairs of
/// values were given one name; the caps keep one kind of evidence from deciding alone.
float second_sense_probability(const AmbiguousValue& value, const std::array<SenseEvidence, 2>& senses) {
  const auto& [first, second] = senses;
  const auto documents = static_cast<float>(std::min(first.document_frequency, second.document_frequency));
  if (documents < kFewestSenseDocuments) return 0;
  const float logit = -7.5F + 1.5F * std::min(second.by_context, 4.0F) +
                      2.25F * std::min(second.by_company, 2.0F) + std::min(first.by_context, 2.0F) +
                      0.75F * std::min(first.by_company, 1.0F);
  return value.plausibility * documents / (documents + 1) / (1 + std::exp(-logit));
}

}  // namespace

std::vector<SenseOfType> split_senses(const CandidateGraph& graph, const Matrix& probabilities,
                                      std::uint64_t seed) {
  constexpr int kFirstSample = 300;
  if (probabilities.cols() < 2) return {};
  const Corpus& corpus = graph.candidates.corpus;
  const TypeUsage usage(graph, probabilities);
  std::vector<SenseOfType> found;
  for (const AmbiguousValue& value : ambiguous_values(graph, probabilities, usage)) {
    auto senses = weigh_senses(value, kFirstSample, usage, corpus, seed);
    const auto all = static_cast<int>(graph.candidates.spans[value.node].occurrences.size());
    if (all > kFirstSample && second_sense_probability(value, senses) >= kLeastSenseScore)
      senses = weigh_senses(value, all, usage, corpus, seed);
    const float probability = second_sense_probability(value, senses);
    if (probability < kLeastSenseScore) continue;
    found.push_back(
        {value.node, value.type, probabilities(value.node, value.type), std::move(senses[0].occurrences)});
    found.push_back({value.node, value.second_type, probability, std::move(senses[1].occurrences)});
  }
  return found;
}

}  // namespace facetry

#include "discovery/senses.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <set>

#include "vectors/adagram.h"

namespace facetry {
namespace {

constexpr int kContextPlaces = 4;
constexpr int kProfiledOccurrences = 24;  // Of a value, so that the commonest do not speak for their type.
constexpr int kFewestSenseVoices = 3;
constexpr float kLeastSenseScore = 0.3F;

/// The forms of the words near an occurrence, told apart by their side and by whether they touch it.
Context context_around(Occurrence where, const Corpus& corpus) {
  constexpr int kReach = 3;
  const Passage& passage = corpus.passage_at(where.start);
  Context context;
  context.reserve(2 * kReach);
  for (int steps = 1; steps <= kReach; ++steps) {
    int place = steps == 1 ? 0 : 2;
    for (const int token : {where.start - steps, where.end - 1 + steps}) {
      if (token >= passage.start && token < passage.end) {
        context.push_back(place + kContextPlaces * (1 + corpus.word_at(token).form));
      } else if (steps == 1) {
        context.push_back(place);  // The passage's edge.
      }
      ++place;
    }
  }
  return context;
}

/// By context word: its share around any token.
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
  /// `chances` is [nodes, types]. The network must outlive this.
  TypeUsage(const Network& network, const Matrix& chances);

  /// By type: its likely and known values that occur.
  [[nodiscard]] const std::vector<std::vector<int>>& values() const { return values_; }

  /// Of at most `limit` occurrences, those outside longer values: `orange`, but not that of `blood orange`.
  [[nodiscard]] std::vector<Occurrence> lone_occurrences(int node, int limit) const;

  /// [occurrences, types]: the chance that the words around each occurrence of `node` mark a value of each
  /// type, by naive Bayes on the other values. What a row lacks of 1 is the chance of none.
  [[nodiscard]] Matrix context_chances(int node, std::span<const Occurrence> occurrences) const;

  /// The mean log of the odds that the occurrences of `node` are of `type` and not of `rival`, by the other
  /// values in their passages: a title that names a flavour, but no other colour, uses `orange` as a colour.
  [[nodiscard]] float company_evidence(int node, std::span<const Occurrence> occurrences, int type,
                                       int rival) const;

 private:
  /// By type: 1 if another value of it is nearby in the passage, or else 0.
  [[nodiscard]] Vector company_of(int node, Occurrence where) const;

  const Network* network_;
  std::vector<std::optional<int>> type_of_;  ///< By node.
  std::vector<std::vector<int>> values_;
  Vector usual_shares_;  ///< By context word: its share around any token.
  Matrix word_counts_;   ///< [context words, types]
  Vector word_totals_;   ///< By type.
  Matrix company_;       ///< [types, types]: how often a value of the row's has one of the column's nearby.
};

TypeUsage::TypeUsage(const Network& network, const Matrix& chances)
    : network_(&network),
      type_of_(network.size()),
      values_(chances.cols()),
      usual_shares_(usual_context_shares(network.candidates.corpus)),
      word_counts_(Matrix::Zero(usual_shares_.size(), chances.cols())),
      company_(Matrix::Ones(chances.cols(), chances.cols())) {
  for (int node = 0; node < network.size(); ++node) {
    if (chances.row(node).sum() < 0.5F || network.candidates.spans[node].voices == 0) continue;
    chances.row(node).maxCoeff(&type_of_[node].emplace());
    values_[*type_of_[node]].push_back(node);
  }
  for (int type = 0; type < chances.cols(); ++type) {
    float seen = 2;  // With the ones that `company_` starts from, Laplace's smoothing.
    for (const int node : values_[type]) {
      for (const Occurrence where : lone_occurrences(node, kProfiledOccurrences)) {
        for (const int word : context_around(where, network.candidates.corpus)) ++word_counts_(word, type);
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
  std::vector<Occurrence> occurrences = network_->candidates.spans[node].sample(limit);
  std::erase_if(occurrences, [&](Occurrence where) {
    return std::ranges::any_of(network_->mentions.around(where, kLongestValue), [&](const Mention& other) {
      return other.end - other.start > where.end - where.start && overlap(where, other) &&
             type_of_[other.span];
    });
  });
  return occurrences;
}

Matrix TypeUsage::context_chances(int node, std::span<const Occurrence> occurrences) const {
  constexpr float kSmoothing = 100;        // In context words.
  constexpr float kUnrelatedShare = 0.3F;  // Of context words, which are there whatever the type.
  const Corpus& corpus = network_->candidates.corpus;
  const int own_type = type_of_[node].value();
  Context own_words;
  for (const Occurrence where : lone_occurrences(node, kProfiledOccurrences))
    std::ranges::copy(context_around(where, corpus), std::back_inserter(own_words));
  Eigen::ArrayXf totals = word_totals_.array() + kSmoothing;
  totals[own_type] -= static_cast<float>(own_words.size());

  Matrix chances(std::ssize(occurrences), totals.size());
  Eigen::ArrayXf counts;
  for (int i = 0; i < chances.rows(); ++i) {
    Eigen::ArrayXf odds = Eigen::ArrayXf::Ones(totals.size());
    for (const int word : context_around(occurrences[i], corpus)) {
      counts = word_counts_.row(word);
      counts[own_type] -= static_cast<float>(std::ranges::count(own_words, word));
      // The root, because neighbouring words are far from independent.
      odds *= (kUnrelatedShare + (1 - kUnrelatedShare) * (counts / usual_shares_[word] + kSmoothing) / totals)
                  .sqrt();
    }
    chances.row(i) = odds / (1 + odds.sum());
  }
  return chances;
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
  const Passage& passage = network_->candidates.corpus.passage_at(where.start);
  Vector present = Vector::Zero(company_.cols());
  for (const Mention& other : network_->mentions.starting_in(std::max(passage.start, where.start - kReach),
                                                             std::min(passage.end, where.end + kReach))) {
    if (type_of_[other.span] && other.span != node && !overlap(where, other))
      present[*type_of_[other.span]] = 1;
  }
  return present;
}

/// By node: how like a type's `values` it is in meaning, where 1 is as like as they are to each other.
Vector likeness_of_meaning(const Network& network, std::span<const int> nodes, std::span<const int> values) {
  constexpr std::size_t kComparedValues = 24;
  constexpr int kNearestValues = 2;
  constexpr float kLeastTypicalLikeness = 0.2F;  // Brands, say, are hardly like each other.
  values = values.first(std::min(values.size(), kComparedValues));
  const auto share_a_word = [&spans = network.candidates.spans](int a, int b) {
    return std::ranges::find_first_of(spans[a].words, spans[b].words) != spans[a].words.end();
  };
  const auto nearness = [&](const View& view, std::span<const int> from) {
    Matrix cosines = similarity(view, from, values);
    Vector means(cosines.rows());
    for (int i = 0; i < means.size(); ++i) {
      // That `cotton poplin` is like `poplin` says nothing of its senses.
      for (int j = 0; j < cosines.cols(); ++j) cosines(i, j) *= share_a_word(from[i], values[j]) ? 0 : 1;
      means[i] = cosines(i, highest(cosines.row(i), kNearestValues)).mean();
    }
    return means;
  };
  Vector likeness = Vector::Zero(std::ssize(nodes));
  for (const View& view : network.views) {
    if ((view.name != "pretrained" && view.name != "wordnet") || std::ssize(values) <= kNearestValues)
      continue;
    likeness = likeness.cwiseMax(nearness(view, nodes) /
                                 std::max(nearness(view, values).mean(), kLeastTypicalLikeness));
  }
  return likeness;
}

/// [nodes, types], from 0 to 1: whether each node could be a value of each type, wherever it stands. Contexts
/// alone mislead, because sellers put brands, colours and sizes in much the same places.
Matrix type_plausibility(const Network& network, const Matrix& chances, const TypeUsage& usage,
                         const std::vector<int>& nodes) {
  Matrix plausibility = (chances(nodes, Eigen::all).array() - 0.1F) / 0.4F;
  for (int type = 0; type < chances.cols(); ++type) {
    const Vector by_meaning =
        (likeness_of_meaning(network, nodes, usage.values()[type]).array() - 0.5F) / 0.4F;
    plausibility.col(type) = plausibility.col(type).cwiseMax(by_meaning);
  }
  return plausibility.cwiseMax(0).cwiseMin(1);
}

/// A value of one type that may be a value of a second too.
struct AmbiguousValue {
  int node = 0;
  int type = 0;
  int second_type = 0;
  float plausibility = 0;  ///< Of the second type.
  float promise = 0;
};

/// The few values that could be of a second type and often stand where its values do.
std::vector<AmbiguousValue> ambiguous_values(const Network& network, const Matrix& chances,
                                             const TypeUsage& usage) {
  constexpr std::size_t kMostAmbiguous = 12;
  constexpr int kScreenedOccurrences = 48;
  constexpr float kFairFit = 0.3F;
  constexpr float kAmpleShare = 0.3F;
  std::vector<AmbiguousValue> values;
  std::vector<int> nodes;
  for (int type = 0; type < chances.cols(); ++type) {
    for (const int node : usage.values()[type]) {
      if (network.candidates.spans[node].voices < 2 * kFewestSenseVoices) continue;
      values.push_back({node, type});
      nodes.push_back(node);
    }
  }
  if (values.empty()) return {};
  Matrix plausibility = type_plausibility(network, chances, usage, nodes);
  for (int i = 0; i < std::ssize(values); ++i) {
    AmbiguousValue& value = values[i];
    plausibility(i, value.type) = 0;
    if (plausibility.row(i).maxCoeff() < kLeastSenseScore) continue;
    const Matrix fits =
        usage.context_chances(value.node, usage.lone_occurrences(value.node, kScreenedOccurrences));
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
  int voices = 0;
  float by_context = 0;
  float by_company = 0;
};

/// AdaGram's senses in at most `limit` occurrences, gathered under the value's first and second types.
std::array<SenseEvidence, 2> weigh_senses(const AmbiguousValue& value, int limit, const TypeUsage& usage,
                                          const Corpus& corpus, std::uint64_t seed) {
  constexpr float kLeastFit = 0.15F;
  const std::vector<Occurrence> occurrences = usage.lone_occurrences(value.node, limit);
  std::vector<Context> contexts(occurrences.size());
  std::ranges::transform(occurrences, contexts.begin(),
                         [&](Occurrence where) { return context_around(where, corpus); });
  const Matrix fits = usage.context_chances(value.node, occurrences);
  std::vector<int> first;
  std::vector<int> second;
  for (const std::vector<int>& sense : learn_senses(contexts, {.max_steps = 800, .seed = seed})) {
    const Vector fit = fits(sense, Eigen::all).colwise().mean();
    std::ranges::copy(
        sense,
        std::back_inserter(fit[value.second_type] > std::max(fit[value.type], kLeastFit) ? second : first));
  }
  const auto weigh = [&](std::vector<int>& members, int type, int rival) {
    SenseEvidence sense;
    if (members.empty()) return sense;
    std::ranges::sort(members);
    std::set<int> voices;
    for (const int member : members) {
      sense.occurrences.push_back(occurrences[member]);
      voices.insert(corpus.voice_at(occurrences[member].start));
    }
    sense.voices = static_cast<int>(voices.size());
    sense.by_context = std::log(fits(members, type).mean() / fits(members, rival).mean());
    sense.by_company = usage.company_evidence(value.node, sense.occurrences, type, rival);
    return sense;
  };
  return {weigh(first, value.type, value.second_type), weigh(second, value.second_type, value.type)};
}

/// The chance that the second sense is real. The weights were chosen on real listings in which pairs of
/// values were given one name; the caps keep one kind of evidence from deciding alone.
float second_sense_chance(const AmbiguousValue& value, const std::array<SenseEvidence, 2>& senses) {
  const auto& [first, second] = senses;
  const auto voices = static_cast<float>(std::min(first.voices, second.voices));
  if (voices < kFewestSenseVoices) return 0;
  const float logit = -7.5F + 1.5F * std::min(second.by_context, 4.0F) +
                      2.25F * std::min(second.by_company, 2.0F) + std::min(first.by_context, 2.0F) +
                      0.75F * std::min(first.by_company, 1.0F);
  return value.plausibility * voices / (voices + 1) / (1 + std::exp(-logit));
}

}  // namespace

std::vector<SenseOfType> split_senses(const Network& network, const Matrix& chances, std::uint64_t seed) {
  constexpr int kFirstSample = 300;
  if (chances.cols() < 2) return {};
  const Corpus& corpus = network.candidates.corpus;
  const TypeUsage usage(network, chances);
  std::vector<SenseOfType> found;
  for (const AmbiguousValue& value : ambiguous_values(network, chances, usage)) {
    auto senses = weigh_senses(value, kFirstSample, usage, corpus, seed);
    const auto all = static_cast<int>(network.candidates.spans[value.node].occurrences.size());
    if (all > kFirstSample && second_sense_chance(value, senses) >= kLeastSenseScore)
      senses = weigh_senses(value, all, usage, corpus, seed);
    const float chance = second_sense_chance(value, senses);
    if (chance < kLeastSenseScore) continue;
    found.push_back(
        {value.node, value.type, chances(value.node, value.type), std::move(senses[0].occurrences)});
    found.push_back({value.node, value.second_type, chance, std::move(senses[1].occurrences)});
  }
  return found;
}

}  // namespace facetry

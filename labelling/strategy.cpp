#include "labelling/strategy.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "base/digest.h"
#include "keywords/spelling/spelling_relation.h"

namespace facetry {
namespace {

// These weights were chosen in simulated rounds.
constexpr float kCommonnessPower = 0.3F;
constexpr float kMemberWeight = 0.7F;
constexpr float kTrainingWeight = 0.25F;
constexpr float kSynonymWeight = 0.05F;
constexpr float kPatternWeight = 4;
constexpr float kOverlapWeight = 0.5F;
constexpr float kWorthOfConfirming = 0.2F;
constexpr float kUnseenValues = 3;
constexpr float kRepetitionPenalty = 0.4F;

/// What there is to learn about each type, known or proposed, as questions about it are picked.
class Gains {
 public:
  Gains(std::span<const CandidateQuestion> candidates, std::span<const AttributeType> types) {
    for (const AttributeType& type : types) types_[type.name].known = static_cast<float>(type.values.size());
    for (const CandidateQuestion& candidate : candidates) {
      if (candidate.question.kind != QuestionKind::synonym)
        types_[candidate.question.attribute_type].missing += candidate.probability;
    }
  }

  /// Estimates what an answer is worth. It removes the uncertainty about one value, which matters more if the
  /// type lacks few values. A yes also trains the model, most of all where the type is new or has few known
  /// values.
  [[nodiscard]] float of(const CandidateQuestion& candidate) const {
    const Question& question = candidate.question;
    const TypeInfo& type = types_.at(question.attribute_type);
    const float commonness = std::pow(static_cast<float>(question.listings), kCommonnessPower);
    if (question.kind == QuestionKind::member) {
      const float tries = 1 + type.picked + static_cast<float>(candidate.passed_over);
      return commonness * kMemberWeight * candidate.probability / (tries * std::sqrt(tries));
    }
    const float uncertainty = candidate.probability * (1 - candidate.probability + kWorthOfConfirming);
    if (question.kind == QuestionKind::synonym)
      return commonness * kSynonymWeight * uncertainty / (1 + type.picked);
    const float values = question.kind == QuestionKind::pattern
                             ? kPatternWeight * static_cast<float>(question.variants.size())
                             : 1;
    const float training_value =
        kTrainingWeight * candidate.probability / ((type.known + 1) * (type.known + 1));
    return commonness * values * (uncertainty / (type.missing + kUnseenValues) + training_value) /
           (1 + kRepetitionPenalty * type.picked);
  }

  void pick(const CandidateQuestion& candidate) { ++types_.at(candidate.question.attribute_type).picked; }

 private:
  struct TypeInfo {
    float known = 0;
    float missing = 0;  ///< The expected number of values that the type lacks.
    float picked = 0;
  };

  std::map<std::string, TypeInfo> types_;
};

float plain_worth(const CandidateQuestion& candidate, const PickOptions& options) {
  const float probability = candidate.probability * std::sqrt(candidate.type_score);
  if (options.strategy == Strategy::top) return probability;
  if (options.strategy == Strategy::uncertain) return probability * (1 - probability);
  const std::string random_digits = sha256(candidate.question.id + std::to_string(options.seed)).substr(0, 6);
  return static_cast<float>(std::stoi(random_digits, nullptr, 16));
}

/// Tells whether a phrase is only another way to write one that has been asked.
class Duplicates {
 public:
  Duplicates(std::span<const CandidateQuestion> candidates, std::span<const Question> asked,
             const WordNet& wordnet)
      : vocabulary_(wordnet), wordnet_(&wordnet) {
    // A Wording points into the vocabulary, which must therefore be whole first.
    for (const CandidateQuestion& candidate : candidates) vocabulary_.add(candidate.question.value);
    for (const Question& question : asked) vocabulary_.add(question.value);
    for (const Question& question : asked) add(question, earlier_);
  }

  /// Records a question as picked, or returns false if it is a duplicate. A synonym is not compared with
  /// earlier questions, because it is meant to resemble an accepted value.
  bool admit(const Question& question) {
    if (const std::optional<Wording> wording = wording_of(question)) {
      const auto is_near = [&](const Wording& other) {
        const std::optional<Relation> relation = relate(*wording, other);
        return relation && *relation <= Relation::misspelling;
      };
      if (std::ranges::any_of(picked_, is_near) ||
          (question.kind != QuestionKind::synonym && std::ranges::any_of(earlier_, is_near)))
        return false;
    }
    add(question, picked_);
    return true;
  }

 private:
  std::optional<Wording> wording_of(const Question& question) {
    const std::vector<WordId> words = vocabulary_.add(question.value);
    if (words.empty() || question.kind == QuestionKind::pattern) return std::nullopt;
    return Wording(words, vocabulary_, *wordnet_);
  }

  void add(const Question& question, std::vector<Wording>& list) {
    if (std::optional<Wording> wording = wording_of(question)) list.push_back(std::move(*wording));
  }

  Vocabulary vocabulary_;
  const WordNet* wordnet_;
  std::vector<Wording> earlier_;
  std::vector<Wording> picked_;
};

/// Whether one phrase contains the other, as `Canon EOS` does `EOS`. The answer to one then says much about
/// the other.
bool overlap_in_text(const Question& a, const Question& b) {
  const auto holds = [](const std::string& whole, const std::string& part) {
    return (' ' + whole + ' ').find(' ' + part + ' ') != std::string::npos;
  };
  return holds(a.value, b.value) || holds(b.value, a.value);
}

}  // namespace

std::vector<Pick> pick_questions(std::vector<CandidateQuestion> candidates,
                                 std::span<const AttributeType> types, std::span<const Question> asked,
                                 const WordNet& wordnet, const PickOptions& options) {
  Gains gains(candidates, types);
  Duplicates duplicates(candidates, asked, wordnet);
  std::vector<Pick> waiting;
  for (CandidateQuestion& candidate : candidates) {
    const float worth =
        options.strategy == Strategy::gain ? gains.of(candidate) : plain_worth(candidate, options);
    waiting.push_back({std::move(candidate), worth});
  }
  std::vector<Pick> picks;
  const auto worth_now = [&](const Pick& one) {
    if (options.strategy != Strategy::gain) return one.worth;
    const auto overlaps = [&](const Pick& pick) {
      return overlap_in_text(pick.candidate.question, one.candidate.question);
    };
    return gains.of(one.candidate) * (std::ranges::any_of(picks, overlaps) ? kOverlapWeight : 1);
  };

  // Worth only falls as questions are picked, so only the top of the heap needs weighing again.
  std::ranges::make_heap(waiting, {}, &Pick::worth);
  while (!waiting.empty() && picks.size() < options.count) {
    std::ranges::pop_heap(waiting, {}, &Pick::worth);
    Pick& best = waiting.back();
    if (const float worth = worth_now(best); worth < best.worth) {
      best.worth = worth;
      std::ranges::push_heap(waiting, {}, &Pick::worth);
      continue;
    }
    if (duplicates.admit(best.candidate.question)) {
      gains.pick(best.candidate);
      picks.push_back(std::move(best));
    }
    waiting.pop_back();
  }
  return picks;
}

}  // namespace facetry

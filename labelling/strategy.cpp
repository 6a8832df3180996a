#include "labelling/strategy.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "catalog/digest.h"
#include "discovery/spelling_relation.h"

namespace facetry {
namespace {

// Chosen in simulated rounds.
constexpr float kCommonnessPower = 0.3F;
constexpr float kMemberWeight = 0.7F;
constexpr float kLessonWeight = 0.25F;
constexpr float kSynonymWeight = 0.05F;
constexpr float kPatternWeight = 4;
constexpr float kOverlapWeight = 0.5F;
constexpr float kWorthOfConfirming = 0.2F;
constexpr float kUnseenValues = 3;
constexpr float kTiring = 0.4F;

/// What there is to learn about each type, known or proposed, as questions about it are picked.
class Gains {
 public:
  Gains(std::span<const Prospect> prospects, std::span<const AttributeType> types) {
    for (const AttributeType& type : types) types_[type.name].known = static_cast<float>(type.values.size());
    for (const Prospect& prospect : prospects) {
      if (prospect.question.kind != QuestionKind::synonym)
        types_[prospect.question.attribute_type].missing += prospect.chance;
    }
  }

  /// An answer removes the doubt about one value, which matters the more, the fewer its type has. A yes also
  /// teaches the model, most of all where it knows few of the type's values, or not the type itself.
  [[nodiscard]] float of(const Prospect& prospect) const {
    const Question& question = prospect.question;
    const TypeInfo& type = types_.at(question.attribute_type);
    const float commonness = std::pow(static_cast<float>(question.listings), kCommonnessPower);
    if (question.kind == QuestionKind::member) {
      const float tries = 1 + type.picked + static_cast<float>(prospect.passed_over);
      return commonness * kMemberWeight * prospect.chance / (tries * std::sqrt(tries));
    }
    const float doubt = prospect.chance * (1 - prospect.chance + kWorthOfConfirming);
    if (question.kind == QuestionKind::synonym)
      return commonness * kSynonymWeight * doubt / (1 + type.picked);
    const float values = question.kind == QuestionKind::pattern
                             ? kPatternWeight * static_cast<float>(question.variants.size())
                             : 1;
    const float lesson = kLessonWeight * prospect.chance / ((type.known + 1) * (type.known + 1));
    return commonness * values * (doubt / (type.missing + kUnseenValues) + lesson) /
           (1 + kTiring * type.picked);
  }

  void pick(const Prospect& prospect) { ++types_.at(prospect.question.attribute_type).picked; }

 private:
  struct TypeInfo {
    float known = 0;
    float missing = 0;  ///< Expected.
    float picked = 0;
  };

  std::map<std::string, TypeInfo> types_;
};

float plain_worth(const Prospect& prospect, const PickOptions& options) {
  const float chance = prospect.chance * std::sqrt(prospect.type_score);
  if (options.strategy == Strategy::top) return chance;
  if (options.strategy == Strategy::uncertain) return chance * (1 - chance);
  return static_cast<float>(
      std::stoi(sha256(prospect.question.id + std::to_string(options.seed)).substr(0, 6), nullptr, 16));
}

/// Tells whether a phrase is only another way to write one that has been asked.
class Duplicates {
 public:
  Duplicates(std::span<const Prospect> prospects, std::span<const Question> asked, const WordNet& wordnet)
      : vocabulary_(wordnet), wordnet_(&wordnet) {
    // A Wording points into the vocabulary, which must therefore be whole first.
    for (const Prospect& prospect : prospects) vocabulary_.add(prospect.question.value);
    for (const Question& question : asked) vocabulary_.add(question.value);
    for (const Question& question : asked) add(question, earlier_);
  }

  /// False for a duplicate. A synonym is meant to be like a value that was accepted earlier.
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

/// `Canon EOS` and `EOS`: the answer to one changes what is thought of the other.
bool overlap_in_text(const Question& a, const Question& b) {
  const auto holds = [](const std::string& whole, const std::string& part) {
    return (' ' + whole + ' ').find(' ' + part + ' ') != std::string::npos;
  };
  return holds(a.value, b.value) || holds(b.value, a.value);
}

}  // namespace

std::vector<Pick> pick_questions(std::vector<Prospect> prospects, std::span<const AttributeType> types,
                                 std::span<const Question> asked, const WordNet& wordnet,
                                 const PickOptions& options) {
  Gains gains(prospects, types);
  Duplicates duplicates(prospects, asked, wordnet);
  std::vector<Pick> waiting;
  for (Prospect& prospect : prospects) {
    const float worth =
        options.strategy == Strategy::gain ? gains.of(prospect) : plain_worth(prospect, options);
    waiting.push_back({std::move(prospect), worth});
  }
  std::vector<Pick> picks;
  const auto worth_now = [&](const Pick& one) {
    if (options.strategy != Strategy::gain) return one.worth;
    const auto overlaps = [&](const Pick& pick) {
      return overlap_in_text(pick.prospect.question, one.prospect.question);
    };
    return gains.of(one.prospect) * (std::ranges::any_of(picks, overlaps) ? kOverlapWeight : 1);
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
    if (duplicates.admit(best.prospect.question)) {
      gains.pick(best.prospect);
      picks.push_back(std::move(best));
    }
    waiting.pop_back();
  }
  return picks;
}

}  // namespace facetry

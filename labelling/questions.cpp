#include "labelling/questions.h"

#include <algorithm>
#include <map>
#include <set>

#include "catalog/text.h"
#include "discovery/patterns.h"

namespace facetry {
namespace {

constexpr float kLeastAsked = 0.02F;
constexpr std::size_t kFellowsShown = 3;

Question question_about(QuestionKind kind, const std::string& category, const std::string& type,
                        const Phrase& phrase) {
  return {.id = question_id(kind, category, kind == QuestionKind::member ? "" : type, phrase.key),
          .kind = kind,
          .category = category,
          .attribute_type = type,
          .value = one_line(phrase.text),
          .variants = kind == QuestionKind::synonym ? std::vector<std::string>() : phrase.variants,
          .listings = phrase.listings,
          .example = one_line(phrase.example)};
}

std::vector<std::string> fellows_of(const Phrase& phrase, const NewType& type) {
  std::vector<std::string> fellows;
  for (const NewTypeMember& member : type.members) {
    if (member.phrase.key != phrase.key) fellows.push_back(member.phrase.text);
    if (fellows.size() == kFellowsShown) break;
  }
  return fellows;
}

Policy policy_of(const CategoryState& state, std::string_view name) {
  const auto type = std::ranges::find(state.types, comparable(name),
                                      [](const AttributeType& one) { return comparable(one.name); });
  return type == state.types.end() ? Policy::open : type->policy;
}

/// The phrases and patterns that questions are about.
class Subjects {
 public:
  Subjects(std::span<const Question> questions, Vocabulary& vocabulary) : vocabulary_(&vocabulary) {
    for (const Question& question : questions) {
      if (question.kind == QuestionKind::pattern) {
        if (const auto pattern = pattern_of(question.value, vocabulary))
          patterns_.emplace(comparable(question.attribute_type), pattern->key);
        continue;
      }
      keys_.insert(vocabulary.key_of(question.value));
      for (const std::string& text : question.variants) keys_.insert(vocabulary.key_of(text));
    }
  }

  [[nodiscard]] bool has(const Question& question) const {
    return keys_.contains(vocabulary_->key_of(question.value));
  }
  [[nodiscard]] bool has(const std::string& type, const Pattern& pattern) const {
    return patterns_.contains({comparable(type), pattern.key});
  }

 private:
  Vocabulary* vocabulary_;
  std::set<std::string> keys_;
  std::set<std::pair<std::string, std::string>> patterns_;
};

/// Makes one question of the prospects that share a key.
class ProspectList {
 public:
  void add(Prospect next, const std::string& key) {
    const auto [place, is_new] = places_.try_emplace(key, list_.size());
    if (is_new) {
      list_.push_back(std::move(next));
      return;
    }
    Question& question = list_[place->second].question;
    const bool is_pattern = question.kind == QuestionKind::pattern;
    question.variants.push_back(is_pattern ? next.question.variants.front() : next.question.value);
    question.listings += next.question.listings;
  }

  std::vector<Prospect> list() && { return std::move(list_); }

 private:
  std::vector<Prospect> list_;
  std::map<std::string, std::size_t> places_;
};

Prospect as_pattern(Prospect prospect, const Pattern& pattern) {
  Question& question = prospect.question;
  question.id = question_id(QuestionKind::pattern, question.category, question.attribute_type, pattern.key);
  question.kind = QuestionKind::pattern;
  question.variants = {std::exchange(question.value, pattern.text)};
  return prospect;
}

}  // namespace

std::vector<Prospect> prospects_of_rows(const CategoryState& state) {
  std::vector<Prospect> prospects;
  prospects.reserve(state.findings.values.size());
  for (const ProposedValue& row : state.findings.values)
    prospects.push_back({question_about(QuestionKind::value, state.name, row.attribute_type, row.phrase),
                         row.score, 1, row.similar_to, row.status, row.coverage_gain,
                         row.phrase.more_examples});
  for (const NewType& type : state.findings.new_types) {
    for (const auto& [phrase, score] : type.members)
      prospects.push_back({question_about(QuestionKind::member, state.name, type.suggested_name, phrase),
                           score, type.score, fellows_of(phrase, type), Status::review, phrase.listings,
                           phrase.more_examples});
  }
  for (const ProposedSynonym& row : state.findings.synonyms) {
    prospects.push_back({question_about(QuestionKind::synonym, state.name, row.attribute_type, row.synonym),
                         row.score,
                         1,
                         {},
                         row.status,
                         0,
                         row.synonym.more_examples});
    prospects.back().question.known_value = row.value;
  }
  return prospects;
}

std::vector<Prospect> open_prospects(const CategoryState& state, std::span<const Question> answered,
                                     std::span<const Question> taken, Vocabulary& vocabulary) {
  const Subjects settled(answered, vocabulary);
  const Subjects elsewhere(taken, vocabulary);
  ProspectList open;
  std::vector<Prospect> prospects = prospects_of_rows(state);
  std::map<std::string, int> passed_over;
  for (const Prospect& prospect : prospects) {
    if (prospect.question.kind == QuestionKind::member && elsewhere.has(prospect.question))
      ++passed_over[prospect.question.attribute_type];
  }
  for (Prospect& prospect : prospects) {
    const Question& question = prospect.question;
    if (question.kind == QuestionKind::member) prospect.passed_over = passed_over[question.attribute_type];
    if (prospect.chance < kLeastAsked || prospect.status == Status::accepted || settled.has(question) ||
        elsewhere.has(question))
      continue;
    const Policy policy = policy_of(state, question.attribute_type);
    if (policy == Policy::ignored || (policy == Policy::closed && question.kind != QuestionKind::synonym))
      continue;

    const bool is_numeric = policy == Policy::numeric && question.kind != QuestionKind::synonym;
    if (const auto pattern = is_numeric ? pattern_of(question.value, vocabulary) : std::nullopt;
        pattern && !settled.has(question.attribute_type, *pattern)) {
      if (elsewhere.has(question.attribute_type, *pattern)) continue;
      prospect = as_pattern(std::move(prospect), *pattern);
    }
    const std::string key = question.kind == QuestionKind::synonym
                                ? join_list(std::vector{question.attribute_type, question.known_value,
                                                        vocabulary.key_of(question.value)})
                                : question.id;
    open.add(std::move(prospect), key);
  }
  return std::move(open).list();
}

}  // namespace facetry

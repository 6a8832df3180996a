#include "labelling/questions.h"

#include <algorithm>
#include <map>
#include <set>

#include "base/text.h"
#include "keywords/spelling/patterns.h"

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

/// Merges the candidate questions that share a key into one question.
class QuestionList {
 public:
  void add(CandidateQuestion next, const std::string& key) {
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

  std::vector<CandidateQuestion> list() && { return std::move(list_); }

 private:
  std::vector<CandidateQuestion> list_;
  std::map<std::string, std::size_t> places_;
};

CandidateQuestion as_pattern(CandidateQuestion candidate, const Pattern& pattern) {
  Question& question = candidate.question;
  question.id = question_id(QuestionKind::pattern, question.category, question.attribute_type, pattern.key);
  question.kind = QuestionKind::pattern;
  question.variants = {std::exchange(question.value, pattern.text)};
  return candidate;
}

}  // namespace

AskedSubjects::AskedSubjects(std::span<const Question> questions, Vocabulary& vocabulary)
    : vocabulary_(&vocabulary) {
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

bool AskedSubjects::has(const Question& question) const {
  return keys_.contains(vocabulary_->key_of(question.value));
}

bool AskedSubjects::has(const std::string& type, const Pattern& pattern) const {
  return patterns_.contains({comparable(type), pattern.key});
}

std::vector<CandidateQuestion> questions_of_rows(const CategoryState& state) {
  std::vector<CandidateQuestion> candidates;
  candidates.reserve(state.findings.values.size());
  for (const ProposedValue& row : state.findings.values)
    candidates.push_back({question_about(QuestionKind::value, state.name, row.attribute_type, row.phrase),
                          row.score, 1, row.similar_to, row.status, row.coverage_gain,
                          row.phrase.more_examples});
  for (const NewType& type : state.findings.new_types) {
    for (const auto& [phrase, score] : type.members)
      candidates.push_back({question_about(QuestionKind::member, state.name, type.suggested_name, phrase),
                            score, type.score, fellows_of(phrase, type), Status::review, phrase.listings,
                            phrase.more_examples});
  }
  for (const ProposedSynonym& row : state.findings.synonyms) {
    candidates.push_back({question_about(QuestionKind::synonym, state.name, row.attribute_type, row.synonym),
                          row.score,
                          1,
                          {},
                          row.status,
                          0,
                          row.synonym.more_examples});
    candidates.back().question.known_value = row.value;
  }
  return candidates;
}

std::vector<CandidateQuestion> open_questions(const CategoryState& state, std::span<const Question> answered,
                                              std::span<const Question> taken, Vocabulary& vocabulary) {
  const AskedSubjects settled(answered, vocabulary);
  const AskedSubjects elsewhere(taken, vocabulary);
  QuestionList open;
  std::vector<CandidateQuestion> candidates = questions_of_rows(state);
  std::map<std::string, int> passed_over;
  for (const CandidateQuestion& candidate : candidates) {
    if (candidate.question.kind == QuestionKind::member && elsewhere.has(candidate.question))
      ++passed_over[candidate.question.attribute_type];
  }
  for (CandidateQuestion& candidate : candidates) {
    const Question& question = candidate.question;
    if (question.kind == QuestionKind::member) candidate.passed_over = passed_over[question.attribute_type];
    if (candidate.probability < kLeastAsked || candidate.status == Status::accepted ||
        settled.has(question) || elsewhere.has(question))
      continue;
    const Policy policy = policy_of(state, question.attribute_type);
    if (policy == Policy::ignored || (policy == Policy::closed && question.kind != QuestionKind::synonym))
      continue;

    const bool is_numeric = policy == Policy::numeric && question.kind != QuestionKind::synonym;
    if (const auto pattern = is_numeric ? pattern_of(question.value, vocabulary) : std::nullopt;
        pattern && !settled.has(question.attribute_type, *pattern)) {
      if (elsewhere.has(question.attribute_type, *pattern)) continue;
      candidate = as_pattern(std::move(candidate), *pattern);
    }
    const std::string key = question.kind == QuestionKind::synonym
                                ? join_list(std::vector{question.attribute_type, question.known_value,
                                                        vocabulary.key_of(question.value)})
                                : question.id;
    open.add(std::move(candidate), key);
  }
  return std::move(open).list();
}

}  // namespace facetry

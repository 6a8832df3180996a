#include "labelling/adoption.h"

#include <algorithm>
#include <map>
#include <set>

#include "catalog/text.h"
#include "discovery/known_spellings.h"

namespace facetry {
namespace {

/// What one category's taxonomy lists.
class Holdings {
 public:
  Holdings(std::span<const AttributeType> types, Vocabulary& vocabulary) : vocabulary_(&vocabulary) {
    for (const AttributeType& type : types) {
      for (const KnownValue& value : type.values) {
        for (const std::string& text : listed_spellings(value)) {
          keys_[comparable(type.name)].insert(vocabulary.key_of(text));
          texts_.insert(comparable(text));
        }
      }
    }
  }

  /// A synonym often has its value's key, so its text must be there.
  [[nodiscard]] bool has(const Answer& answer) const {
    const auto keys = keys_.find(comparable(answer.type()));
    return keys != keys_.end() && keys->second.contains(vocabulary_->key_of(answer.wording())) &&
           (answer.synonym_of().empty() || texts_.contains(comparable(answer.wording())));
  }

 private:
  Vocabulary* vocabulary_;
  std::map<std::string, std::set<std::string>> keys_;  ///< By type.
  std::set<std::string> texts_;
};

void note_in_category(Project& project, std::span<const Answer> answers, const Holdings& holdings) {
  // Some systems take values without their synonyms, so each kind is judged by itself.
  const auto batch_of = [](const Answer& answer) {
    return std::pair(answer.exported_at, answer.synonym_of().empty());
  };
  std::map<std::pair<std::string, bool>, int> found_less_missing;
  for (const Answer& answer : answers) found_less_missing[batch_of(answer)] += holdings.has(answer) ? 1 : -1;
  for (const Answer& answer : answers) {
    const bool was_offered = !answer.exported_at.empty() && found_less_missing[batch_of(answer)] >= 0;
    Adoption now = Adoption::adopted;
    if (!holdings.has(answer))
      now = answer.adoption != Adoption::pending || was_offered ? Adoption::removed : Adoption::pending;
    if (now != answer.adoption) project.answers().set_adoption(answer.number, now);
  }
}

}  // namespace

void note_adoptions(Project& project) {
  std::map<CategoryPath, std::vector<Answer>> accepted;
  for (Answer& answer : project.answers().history()) {
    if (answer.undone_at.empty() && answer.reply.verdict == Reply::Verdict::yes &&
        answer.question.kind != QuestionKind::pattern)
      accepted[CategoryPath(answer.question.category)].push_back(std::move(answer));
  }
  project.answers().atomically([&] {
    for (const auto& [category, answers] : accepted) {
      // A run without a taxonomy for the category says nothing of what the team has.
      if (const std::vector<AttributeType> types = project.taxonomy().types_of(category); !types.empty())
        note_in_category(project, answers, Holdings(types, project.vocabulary()));
    }
  });
}

}  // namespace facetry

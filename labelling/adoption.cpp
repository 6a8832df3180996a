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

/// How many of some exported answers the taxonomy has.
struct Uptake {
  int found = 0;
  int all = 0;

  void count(bool is_found) {
    found += is_found ? 1 : 0;
    ++all;
  }
};

/// Answers that were first exported together. Some systems take values without their synonyms, so each kind
/// is a delivery of its own.
using Delivery = std::pair<std::string, bool>;

Delivery delivery_of(const Answer& answer) { return {answer.exported_at, answer.synonym_of().empty()}; }

std::map<CategoryPath, std::vector<Answer>> accepted_by_category(Project& project) {
  std::map<CategoryPath, std::vector<Answer>> accepted;
  for (Answer& answer : project.answers().history()) {
    if (answer.undone_at.empty() && answer.reply.verdict == Reply::Verdict::yes &&
        answer.question.kind != QuestionKind::pattern)
      accepted[CategoryPath(answer.question.category)].push_back(std::move(answer));
  }
  return accepted;
}

}  // namespace

void note_adoptions(Project& project) {
  const std::map<CategoryPath, std::vector<Answer>> accepted = accepted_by_category(project);
  std::vector<std::tuple<const CategoryPath*, const Answer*, bool>> sightings;
  std::map<Delivery, Uptake> overall;
  std::map<std::pair<CategoryPath, Delivery>, Uptake> by_category;
  for (const auto& [category, answers] : accepted) {
    const std::vector<AttributeType> types = project.taxonomy().types_of(category);
    if (types.empty()) continue;  // A run without a taxonomy for it says nothing of what the team has.
    const Holdings holdings(types, project.vocabulary());
    for (const Answer& answer : answers) {
      const bool is_found = holdings.has(answer);
      sightings.emplace_back(&category, &answer, is_found);
      overall[delivery_of(answer)].count(is_found);
      by_category[{category, delivery_of(answer)}].count(is_found);
    }
  }

  const auto was_passed_over = [&](const CategoryPath& category, const Answer& answer) {
    const Uptake here = by_category[{category, delivery_of(answer)}];
    const Uptake everywhere = overall[delivery_of(answer)];
    return !answer.exported_at.empty() &&
           (2 * here.found >= here.all || 4 * everywhere.found >= 3 * everywhere.all);
  };
  project.answers().atomically([&] {
    for (const auto& [category, answer, is_found] : sightings) {
      if (!is_found && answer->adoption == Adoption::pending && !was_passed_over(*category, *answer))
        continue;
      const Adoption now = is_found ? Adoption::adopted : Adoption::removed;
      if (now != answer->adoption) project.answers().set_adoption(answer->number, now);
    }
  });
}

}  // namespace facetry

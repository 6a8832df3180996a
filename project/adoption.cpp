#include "project/adoption.h"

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

std::map<CategoryPath, std::vector<Answer>> accepted_by_category(Project& project) {
  std::map<CategoryPath, std::vector<Answer>> accepted;
  for (Answer& answer : project.answers().history()) {
    if (answer.undone_at.empty() && answer.reply.verdict == Reply::Verdict::yes &&
        answer.question.kind != QuestionKind::pattern)
      accepted[CategoryPath(answer.question.category)].push_back(std::move(answer));
  }
  return accepted;
}

void note_adoptions(Project& project, const Taxonomy& taxonomy) {
  std::map<CategoryPath, std::vector<std::string>> members;
  for (Pool& pool : project.answers().pools()) members.emplace(pool.name, std::move(pool.members));
  for (const auto& [category, answers] : accepted_by_category(project)) {
    std::vector paths{category};
    for (const std::string& member : members[category]) paths.emplace_back(member);
    const std::vector<AttributeType> types = taxonomy.types_of(paths);
    if (types.empty()) continue;  // A taxonomy without the category says nothing of what the team has.
    const Holdings holdings(types, project.vocabulary());
    for (const Answer& answer : answers) {
      const bool is_found = holdings.has(answer);
      if (!is_found && answer.adoption == Adoption::pending) continue;
      const Adoption now = is_found ? Adoption::adopted : Adoption::removed;
      if (now != answer.adoption) project.answers().set_adoption(answer.number, now);
    }
  }
}

}  // namespace

int follow_taxonomy(Project& project) {
  AnswerStore& answers = project.answers();
  const std::string& digest = project.state().taxonomy;
  if (answers.followed_taxonomy() == digest) return 0;
  // What the listings' own columns lack, no one has removed, so those values do not count here.
  const Taxonomy taxonomy = project.state_folder().taxonomy(digest);
  int renamed = 0;
  answers.atomically([&] {
    renamed = answers.follow_ids(named_ids(taxonomy));
    note_adoptions(project, taxonomy);
    answers.set_followed_taxonomy(digest);
  });
  return renamed;
}

}  // namespace facetry

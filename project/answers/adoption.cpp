#include "project/answers/adoption.h"

#include <algorithm>
#include <map>
#include <set>

#include "base/text.h"
#include "discovery/synonyms/known_spellings.h"

namespace facetry {
namespace {

/// The values and synonyms that one category's taxonomy lists.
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

  /// Whether the taxonomy lists the answer's phrase. A synonym often shares its value's key, so its text must
  /// match too.
  [[nodiscard]] bool has(const Answer& answer) const {
    const auto keys = keys_.find(comparable(answer.type()));
    return keys != keys_.end() && keys->second.contains(vocabulary_->key_of(answer.wording())) &&
           (answer.synonym_of().empty() || texts_.contains(comparable(answer.wording())));
  }

 private:
  Vocabulary* vocabulary_;
  std::map<std::string, std::set<std::string>> keys_;  ///< The keys of each type's values.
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
  const std::map<CategoryPath, Pool>& pools = project.past_pools();
  for (const auto& [category, answers] : accepted_by_category(project)) {
    std::vector paths{category};
    if (const auto pool = pools.find(category); pool != pools.end()) {
      for (const std::string& member : pool->second.members) paths.emplace_back(member);
    }
    const std::vector<AttributeType> types = taxonomy.types_of(paths);
    // A taxonomy that lacks the whole category is no evidence that a value was removed.
    if (types.empty()) continue;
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
  // Values from the listings' own columns are left out, as a value that disappears there was not removed by
  // anyone.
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

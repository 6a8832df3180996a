#include "project/completion.h"

#include <algorithm>
#include <map>
#include <set>

#include "catalog/text.h"
#include "discovery/patterns.h"

namespace facetry {
namespace {

using Kind = Decision::Kind;

/// What a decision adds in one category.
struct Addition {
  std::string category;
  Decision decision;
  std::string type_id;
  KnownValue known;  ///< The value as the taxonomy has it, or only its wording.
  bool is_of_new_type = false;
};

/// Without those that differ only in letter case from what the value has, or from each other.
std::vector<std::string> new_synonyms(const KnownValue& value, std::vector<std::string> spellings) {
  std::set<std::string> seen{lower_case(value.text)};
  for (const std::string& synonym : value.synonyms) seen.insert(lower_case(synonym));
  std::erase_if(spellings, [&](const std::string& text) { return !seen.insert(lower_case(text)).second; });
  return spellings;
}

void add_entry(Taxonomy& taxonomy, const std::string& category, Taxonomy::Entry entry) {
  Taxonomy::Branch& branch = taxonomy.branches[CategoryPath(category)];
  if (branch.entries.empty()) branch.name = category;
  const auto same = std::ranges::find_if(branch.entries, [&](const Taxonomy::Entry& one) {
    return one.value.text == entry.value.text &&
           comparable(one.attribute_type) == comparable(entry.attribute_type);
  });
  if (same == branch.entries.end()) {
    branch.entries.push_back(std::move(entry));
    return;
  }
  std::ranges::copy(new_synonyms(same->value, entry.value.synonyms),
                    std::back_inserter(same->value.synonyms));
}

class Completer {
 public:
  Completer(Project& project, const CategoryPath& subtree) : project_(&project) {
    done_.taxonomy = project.taxonomy();
    std::erase_if(done_.taxonomy.branches, [&](const auto& branch) {
      return !subtree.contains(branch.first) && !branch.first.contains(subtree);
    });
    for (Answer& answer : project.answers().history()) answers_.emplace(answer.number, std::move(answer));
  }

  void survey(const std::string& category) {
    const CategoryPath path(category);
    if (project_->answers_in(category).empty()) return;
    const std::vector<AttributeType> known = project_->types_of(category);
    const Decided decided = project_->decide(category, known);
    for (const Decision& decision : decided.decisions) {
      if (is_borrowed(decision, path)) continue;
      if (decision.kind == Kind::value || decision.kind == Kind::synonym) {
        note(category, decision, decided, known);
      } else if (decision.kind == Kind::pattern) {
        for (const Decision& value : later_values(category, decision, decided))
          note(category, value, decided, known);
      } else {
        exceptions_.emplace(project_->vocabulary().key_of(decision.spellings.front()), path);
      }
    }
    for (const auto& [answer, reason] : decided.unmatched) {
      if (answer.adoption != Adoption::removed) {
        if (answer.reply.verdict == Reply::Verdict::yes) done_.left_out.push_back({answer, reason});
        continue;
      }
      const AttributeType* type = decided.find_type(answer.type());
      const KnownValue value = answer.synonym_of().empty()
                                   ? KnownValue{answer.wording(), {}}
                                   : KnownValue{std::string(answer.synonym_of()), {answer.wording()}};
      done_.removed.push_back(change_of("removed by the team", answer.scope(),
                                        {answer.type(), value, {}, type ? type->id : ""}, answer));
    }
  }

  void add_accepted() {
    std::ranges::stable_sort(additions_, {}, [](const Addition& one) { return one.decision.answer; });
    std::set<std::tuple<CategoryPath, std::int64_t, std::string>> listed;
    std::set<std::pair<CategoryPath, std::string>> new_types;
    for (const auto& [category, decision, type_id, known, is_of_new_type] : additions_) {
      const Answer& answer = answers_.at(decision.answer);
      const std::string& place =
          holds_throughout(decision, answer, category) ? answer.reply.applies_to : category;
      const Taxonomy::Entry entry{
          decision.type, {decision.wording, new_synonyms(known, decision.spellings), known.id}, {}, type_id};
      if (decision.kind == Kind::synonym && entry.value.synonyms.empty()) continue;
      add_entry(done_.taxonomy, place, entry);
      if (!listed.emplace(CategoryPath(place), answer.number, decision.wording).second) continue;
      if (is_of_new_type && new_types.emplace(CategoryPath(place), decision.type).second)
        done_.additions.push_back(change_of("new type", place, {decision.type, {}}, answer));
      done_.additions.push_back(
          change_of(decision.kind == Kind::value ? "new value" : "new synonym", place, entry, answer));
    }
  }

  void add_confident(const std::string& category) {
    const Findings findings = project_->cache().state(category).findings;
    for (const auto& [type, phrase, score, status, gain, similar] : findings.values) {
      if (status == Status::confident)
        add_entry(done_.taxonomy, category,
                  {type, {phrase.text, new_synonyms({phrase.text, {}}, phrase.variants)}});
    }
    for (const auto& [type, value, synonym, score, status] : findings.synonyms) {
      if (status == Status::confident) add_entry(done_.taxonomy, category, {type, {value, {synonym.text}}});
    }
  }

  Completion finish() && { return std::move(done_); }

 private:
  /// Whether it holds here only through a pool. It is then exported where it was given.
  [[nodiscard]] bool is_borrowed(const Decision& decision, const CategoryPath& category) const {
    if (!decision.is_inherited) return false;
    const Answer& answer = answers_.at(decision.answer);
    return answer.reply.applies_to.empty() || !CategoryPath(answer.scope()).contains(category);
  }

  /// The `known` types come first in `decided`, in their order.
  void note(const std::string& category, const Decision& decision, const Decided& decided,
            const std::vector<AttributeType>& known) {
    const AttributeType& type = *decided.find_type(decision.type);
    const auto place = static_cast<std::size_t>(&type - decided.types.data());
    Addition& addition = additions_.emplace_back(category, decision, type.id,
                                                 KnownValue{decision.wording, {}}, place >= known.size());
    if (addition.is_of_new_type) return;
    const std::vector<KnownValue>& values = known[place].values;
    if (const auto value = std::ranges::find(values, decision.wording, &KnownValue::text);
        value != values.end())
      addition.known = *value;
  }

  /// The values that have turned up since their pattern was accepted.
  std::vector<Decision> later_values(const std::string& category, const Decision& pattern,
                                     const Decided& decided) {
    const SearchedCategory* home = project_->home_of(CategoryPath(category));
    if (home == nullptr) return {};
    const auto form_of = [&](const std::string& text) {
      return pattern_of(text, project_->vocabulary()).value_or(Pattern()).key;
    };
    const std::vector<KnownValue>& taken = decided.find_type(pattern.type)->values;
    std::vector<Decision> values;
    for (const ProposedValue& row : project_->cache().state(home->name).findings.values) {
      const std::string& text = row.phrase.text;
      if (row.status == Status::accepted && row.attribute_type == pattern.type &&
          form_of(text) == form_of(pattern.wording) &&
          std::ranges::count(taken, text, &KnownValue::text) == 0)
        values.push_back({Kind::value, pattern.type, text, {text}, false, pattern.answer});
    }
    return values;
  }

  /// A taxonomy cannot say "in all of Toys but Kites", so such an answer is written category by category.
  [[nodiscard]] bool holds_throughout(const Decision& decision, const Answer& answer,
                                      const std::string& category) const {
    const CategoryPath scope(answer.reply.applies_to);
    const auto [first, last] =
        exceptions_.equal_range(project_->vocabulary().key_of(decision.spellings.front()));
    return !scope.is_root() && scope.contains(CategoryPath(category)) &&
           std::none_of(first, last, [&](const auto& exception) { return scope.contains(exception.second); });
  }

  [[nodiscard]] Change change_of(std::string what, const std::string& category, const Taxonomy::Entry& entry,
                                 const Answer& answer) const {
    const auto branch = done_.taxonomy.branches.find(CategoryPath(category));
    return {std::move(what),
            category,
            branch == done_.taxonomy.branches.end() ? "" : branch->second.id,
            entry.attribute_type,
            entry.type_id,
            entry.value,
            answer.by,
            answer.at,
            answer.sheet};
  }

  Project* project_;
  std::map<std::int64_t, Answer> answers_;
  std::vector<Addition> additions_;
  std::multimap<std::string, CategoryPath>
      exceptions_;  ///< Where a phrase, by its key, is rejected or disputed.
  Completion done_;
};

}  // namespace

Completion complete_taxonomy(Project& project, const CompletionOptions& options) {
  std::map<CategoryPath, std::string> categories;
  std::vector<std::string> searched;
  for (const auto& [path, category] : project.searched()) {
    if (category.reaches(options.subtree)) searched.push_back(categories[path] = category.name);
  }
  for (const auto& [name, members] : project.answers().pools()) {
    const auto is_wanted = [&](const std::string& member) {
      return options.subtree.contains(CategoryPath(member));
    };
    if (std::ranges::any_of(members, is_wanted)) categories.emplace(name, name);
  }
  Completion completion;
  project.answers().at_one_moment([&] {
    Completer completer(project, options.subtree);
    for (const Answer& answer : project.answers().history()) {
      // A category that has no listings this month keeps its answers.
      const CategoryPath path(answer.question.category);
      if (options.subtree.contains(path)) categories.emplace(path, answer.question.category);
    }
    for (const auto& [path, name] : categories) completer.survey(name);
    completer.add_accepted();
    for (const std::string& name : options.with_confident ? searched : std::vector<std::string>())
      completer.add_confident(name);
    completion = std::move(completer).finish();
  });
  return completion;
}

}  // namespace facetry

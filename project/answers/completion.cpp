#include "project/answers/completion.h"

#include <algorithm>
#include <map>
#include <set>

#include "base/text.h"
#include "keywords/spelling/patterns.h"

namespace facetry {
namespace {

/// What a decision adds in one category.
struct Addition {
  std::string category;
  Decision decision;
  std::string type_id;
  KnownValue known;  ///< The value as the taxonomy has it, or only its wording.
  bool is_of_new_type = false;
};

/// Returns the spellings that differ by more than letter case from the value, its synonyms and each other.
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

  void collect(const std::string& category) {
    const CategoryPath path(category);
    if (project_->answers_in(category).empty()) return;
    const std::vector<AttributeType> known = project_->types_of(category);
    const Decided decided = project_->decide(category, known);
    for (const Decision& decision : decided.decisions) {
      if (is_from_a_member(decision, path)) continue;
      if (decision.kind == Decision::Kind::value || decision.kind == Decision::Kind::synonym) {
        note(category, decision, decided, known);
      } else if (decision.kind == Decision::Kind::pattern) {
        for (const Decision& value : later_values(category, decision, decided))
          note(category, value, decided, known);
      } else {
        exceptions_.emplace(project_->vocabulary().key_of(decision.spellings.front()), path);
      }
    }
    note_omissions(decided, known);
  }

  /// Notes the accepted answers that the export leaves out, so that none goes missing in silence.
  void note_omissions(const Decided& decided, const std::vector<AttributeType>& known) {
    for (const auto& [answer, reason] : decided.unmatched) {
      if (answer.adoption != Adoption::removed) {
        if (answer.reply.verdict == Reply::Verdict::yes)
          done_.left_out.push_back({answer, known.empty() ? "the taxonomy has no such category" : reason});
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
      const std::optional<std::string> found = place_of(decision, answer, category);
      if (!found) continue;
      const std::string& place = *found;
      const Taxonomy::Entry entry{
          decision.type, {decision.wording, new_synonyms(known, decision.spellings), known.id}, {}, type_id};
      if (decision.kind == Decision::Kind::synonym && entry.value.synonyms.empty()) continue;
      add_entry(done_.taxonomy, place, entry);
      if (!listed.emplace(CategoryPath(place), answer.number, decision.wording).second) continue;
      if (is_of_new_type && new_types.emplace(CategoryPath(place), decision.type).second)
        done_.additions.push_back(change_of("new type", place, {decision.type, {}}, answer));
      done_.additions.push_back(change_of(
          decision.kind == Decision::Kind::value ? "new value" : "new synonym", place, entry, answer));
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
  /// Whether a decision holds in a pool only because of a member's own answer, which is exported at the
  /// member.
  [[nodiscard]] bool is_from_a_member(const Decision& decision, const CategoryPath& category) const {
    if (!decision.is_inherited) return false;
    const Answer& answer = answers_.at(decision.answer);
    return !CategoryPath(answer.scope()).contains(category);
  }

  [[nodiscard]] bool has_exception(const Decision& decision, const CategoryPath& subtree) const {
    const auto [first, last] =
        exceptions_.equal_range(project_->vocabulary().key_of(decision.spellings.front()));
    return std::any_of(first, last,
                       [&](const auto& exception) { return subtree.contains(exception.second); });
  }

  /// Records a decision as an addition. It relies on the `known` types coming first in `decided`, in their
  /// order.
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

  /// Returns the values that match an accepted pattern but were found only after it was accepted.
  std::vector<Decision> later_values(const std::string& category, const Decision& pattern,
                                     const Decided& decided) {
    const DiscoveryCategory* home = project_->home_of(CategoryPath(category));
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
        values.push_back({Decision::Kind::value, pattern.type, text, {text}, false, pattern.answer});
    }
    return values;
  }

  /// Returns the category under which an answer's addition is exported, if any. An answer for a subtree or a
  /// pool is written once, at its top. But a taxonomy cannot say "in all of Toys but Kites", so an answer
  /// with an exception is written category by category.
  [[nodiscard]] std::optional<std::string> place_of(const Decision& decision, const Answer& answer,
                                                    const std::string& category) const {
    const CategoryPath scope(answer.scope());
    const CategoryPath path(category);
    const bool is_for_a_pool = answer.reply.applies_to.empty() && project_->past_pools().contains(scope);
    if (answer.reply.applies_to.empty() && !is_for_a_pool) return category;
    if (scope.contains(path) && !has_exception(decision, scope)) return answer.scope();
    return is_for_a_pool && path == scope ? std::nullopt : std::optional(category);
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
      exceptions_;  ///< The categories in which each phrase key is rejected or disputed.
  Completion done_;
};

}  // namespace

Completion complete_taxonomy(Project& project, const CompletionOptions& options) {
  std::map<CategoryPath, std::string> categories;
  std::vector<std::string> searched;
  for (const auto& [path, category] : project.discovery_categories()) {
    if (category.reaches(options.subtree)) searched.push_back(categories[path] = category.name);
  }
  for (const auto& [path, pool] : project.past_pools()) {
    for (const std::string& member : pool.members) {
      if (!options.subtree.contains(CategoryPath(member))) continue;
      categories.emplace(path, pool.name);
      categories.emplace(member, member);
    }
  }
  Completion completion;
  project.answers().at_one_moment([&] {
    Completer completer(project, options.subtree);
    for (const Answer& answer : project.answers().history()) {
      // A category that has no listings at present keeps its answers.
      const CategoryPath path(answer.question.category);
      if (options.subtree.contains(path)) categories.emplace(path, answer.question.category);
    }
    for (const auto& [path, name] : categories) completer.collect(name);
    completer.add_accepted();
    for (const std::string& name : options.with_confident ? searched : std::vector<std::string>())
      completer.add_confident(name);
    completion = std::move(completer).finish();
  });
  return completion;
}

}  // namespace facetry

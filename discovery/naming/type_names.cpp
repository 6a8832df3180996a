#include "discovery/naming/type_names.h"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>
#include <set>

#include "base/text.h"
#include "discovery/naming/hypernym_names.h"
#include "discovery/naming/type_index.h"
#include "discovery/naming/wording_names.h"

namespace facetry {
namespace {

constexpr int kMembersAsked = 16;
constexpr int kMembersQuoted = 3;
/// Below this score, a list of the first members says more than the name would.
constexpr float kLeastNameScore = 0.3F;
/// A name in use needs a qualifier, so a free one that is nearly as good is better.
constexpr float kTakenNameDiscount = 0.8F;

class TakenNames {
 public:
  [[nodiscard]] bool has(std::string_view name) const { return names_.contains(comparable(name)); }
  void add(std::string_view name) { names_.insert(comparable(name)); }

  /// Reserves and returns the name. If the name is in use, it gets the qualifier, and then a number.
  std::string take(const std::string& name, std::string_view qualifier) {
    std::string free = has(name) ? fmt::format("{} ({})", name, qualifier) : name;
    for (int number = 2; has(free); ++number) free = fmt::format("{} ({}) {}", name, qualifier, number);
    add(free);
    return free;
  }

 private:
  std::set<std::string> names_;
};

std::vector<NameCandidate> own_ideas(std::span<const Span* const> members, const Candidates& candidates,
                                     const NameSources& sources) {
  ValueSample sample{candidates.corpus.vocabulary, {}};
  for (const Span* member : members) sample.values.emplace_back(member->words);
  std::vector<NameCandidate> ideas = wording_names(members, candidates);
  std::ranges::move(hypernym_names(sample, sources.wordnet, sources.pretrained), std::back_inserter(ideas));
  std::erase_if(ideas, [](const NameCandidate& idea) { return idea.score <= kLeastNameScore; });
  return ideas;
}

std::string first_members(const NewType& type) {
  std::string list;
  for (const NewTypeMember& member : type.members | std::views::take(kMembersQuoted))
    list += (list.empty() ? "" : " / ") + member.phrase.text;
  return list;
}

}  // namespace

void name_new_types(std::span<NewType> types, const Category& category, const Candidates& candidates,
                    const NameSources& sources) {
  const Vocabulary& vocabulary = candidates.corpus.vocabulary;
  absl::flat_hash_map<std::string, const Span*> spans;
  for (const Span& span : candidates.spans) spans.try_emplace(vocabulary.key(span.words), &span);
  for (NewType& type : types) {
    std::vector<const Span*> members;
    for (const NewTypeMember& member : type.members | std::views::take(kMembersAsked))
      members.push_back(spans.at(member.phrase.key));
    type.own_names = own_ideas(members, candidates, sources);
  }
  for (auto type = types.begin(); std::string & name : choose_names(types, category, sources))
    (type++)->suggested_name = std::move(name);
}

std::vector<std::string> choose_names(std::span<const NewType> types, const Category& category,
                                      const NameSources& sources) {
  TakenNames taken;
  for (const AttributeType& known : category.types) taken.add(known.name);
  Vocabulary vocabulary(sources.wordnet);
  std::vector<std::string> names;
  for (const NewType& type : types) {
    std::vector<std::vector<WordId>> members;
    for (const NewTypeMember& member : type.members | std::views::take(kMembersAsked))
      members.push_back(vocabulary.add(member.phrase.text));
    std::vector<NameCandidate> ideas =
        sources.index != nullptr ? sources.index->names_for({vocabulary, {members.begin(), members.end()}})
                                 : std::vector<NameCandidate>();
    ideas.insert(ideas.end(), type.own_names.begin(), type.own_names.end());

    NameCandidate best{first_members(type), kLeastNameScore};
    for (NameCandidate& idea : ideas) {
      if (idea.score > best.score && taken.has(idea.name)) idea.score *= kTakenNameDiscount;
      if (idea.score > best.score) best = std::move(idea);
    }
    const std::optional<Unit> unit = unit_of({members.at(0), {}}, vocabulary);
    names.push_back(taken.take(best.name, unit ? unit->symbol : type.members[0].phrase.text));
  }
  return names;
}

}  // namespace facetry

#include "discovery/naming/type_names.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <ranges>
#include <set>

#include "base/text.h"
#include "discovery/features/feature_table.h"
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

constexpr int kEncoderNames = 3;
constexpr float kEncoderNameScore = 1.2F;
constexpr float kVagueNameDiscount = 0.25F;
/// Beside the encoder's names, those from the listings' wording and from WordNet count for this share.
constexpr float kOtherNameDiscount = 0.5F;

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

/// Suggests the names of the types that the span encoder takes the members for.
std::vector<NameCandidate> encoder_names(std::span<const int> members, const Candidates& candidates,
                                         const NameSources& sources) {
  const std::vector<std::string>& names = sources.catalogue->names_like(candidates.written_type_names);
  Vector probabilities = (*sources.type_probabilities)(members, Eigen::all).colwise().mean();
  probabilities[sources.catalogue->find("Feature")] *= kVagueNameDiscount;
  probabilities[sources.catalogue->find("Selling talk")] = 0;
  std::vector<NameCandidate> ideas;
  for (const int type : highest(probabilities, kEncoderNames))
    ideas.push_back({names[type], kEncoderNameScore * std::sqrt(probabilities[type])});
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
  const std::map<std::string, int> span_of = candidates.by_key();
  for (NewType& type : types) {
    std::vector<int> members;
    std::vector<const Span*> spans;
    for (const NewTypeMember& member : type.members | std::views::take(kMembersAsked))
      spans.push_back(&candidates.spans[members.emplace_back(span_of.at(member.phrase.key))]);
    type.own_names = own_ideas(spans, candidates, sources);
    if (!sources.catalogue) continue;
    for (NameCandidate& other : type.own_names) other.score *= kOtherNameDiscount;
    std::ranges::move(encoder_names(members, candidates, sources), std::back_inserter(type.own_names));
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

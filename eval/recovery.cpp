#include "eval/recovery.h"

#include <algorithm>

#include "eval/metrics.h"

namespace facetry {
namespace {

bool is_spelling_of(const Phrase& phrase, const HiddenValue& value) {
  const auto is_listed = [&](const std::string& text) { return value.spellings.contains(text); };
  return is_listed(phrase.text) || std::ranges::any_of(phrase.variants, is_listed);
}

bool is_among(const Phrase& phrase, const HiddenValues& hidden) {
  return std::ranges::any_of(hidden.values,
                             [&](const HiddenValue& value) { return is_spelling_of(phrase, value); });
}

KnownTypeRecovery recover_values(const HiddenValues& hidden, std::span<const ProposedValue> ranked) {
  KnownTypeRecovery recovery{hidden.type, {}};
  for (const HiddenValue& value : hidden.values) recovery.values.push_back({value.text});
  int rank = 1;
  for (const ProposedValue& row : ranked) {
    const bool is_own_type = row.attribute_type == hidden.type;
    const bool is_confident = row.status == Status::confident;
    for (std::size_t i = 0; i < hidden.values.size(); ++i) {
      ValueRecovery& value = recovery.values[i];
      if (value.rank || !is_spelling_of(row.phrase, hidden.values[i])) continue;
      if (is_own_type) value = {value.value, rank, is_confident};
      if (!is_own_type && is_confident) value.mistaken_for = row.attribute_type;
    }
    if (is_own_type && !is_among(row.phrase, hidden)) ++rank;
  }
  return recovery;
}

HiddenTypeRecovery recover_type(const HiddenValues& hidden, std::span<const NewType> proposed) {
  HiddenTypeRecovery best{hidden.type, static_cast<int>(hidden.values.size())};
  for (int cluster = 0; cluster < std::ssize(proposed); ++cluster) {
    const std::vector<NewTypeMember>& members = proposed[cluster].members;
    const auto together =
        static_cast<int>(std::ranges::count_if(hidden.values, [&](const HiddenValue& value) {
          return std::ranges::any_of(
              members, [&](const NewTypeMember& one) { return is_spelling_of(one.phrase, value); });
        }));
    if (together > best.together)
      best = {best.type, best.values, together, cluster + 1, static_cast<int>(members.size())};
  }
  return best;
}

}  // namespace

Recovery measure_recovery(const Holdout& holdout, Findings findings) {
  // A hidden value may return as a synonym. The other synonyms are in a report of their own, so they must not
  // lower a value's rank.
  std::erase_if(findings.synonyms, [&](const ProposedSynonym& row) {
    return std::ranges::none_of(holdout.values,
                                [&](const HiddenValues& hidden) { return is_among(row.synonym, hidden); });
  });
  const std::vector<ProposedValue> ranked = ranked_proposals(findings);
  Recovery recovery{{}, {}, holdout.notes};
  for (const HiddenValues& hidden : holdout.values)
    recovery.known_types.push_back(recover_values(hidden, ranked));
  for (const HiddenValues& hidden : holdout.types)
    recovery.hidden_types.push_back(recover_type(hidden, findings.new_types));
  return recovery;
}

}  // namespace facetry

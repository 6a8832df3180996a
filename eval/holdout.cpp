#include "eval/holdout.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "base/digest.h"
#include "base/random.h"
#include "catalog/category_path.h"
#include "discovery/features/candidates.h"
#include "keywords/phrases/phrase.h"

namespace facetry {
namespace {

constexpr std::size_t kFewestForACluster = 3;

/// The values that discovery could recover, by their indices in the type.
using FindableValues = std::map<int, HiddenValue>;

std::vector<FindableValues> findable_values(const Category& category, const WordNet& wordnet) {
  const Candidates known = find_candidates(category, wordnet, 0);
  std::vector<std::set<std::pair<int, int>>> owners(known.size());
  for (const Seed& seed : known.seeds) owners[seed.span].emplace(seed.type, seed.value);
  std::vector<FindableValues> findable(known.types());
  for (const auto& [span, type, value] : known.seeds) {
    for (const Spelling& spelling : spellings_of(known.spans[span].occurrences, known.corpus)) {
      findable[type][value].text = category.types[type].values[value].text;
      findable[type][value].spellings.insert(spelling.text);
    }
  }
  for (const auto& [span, type, value] : known.seeds) {
    if (owners[span].size() > 1) findable[type].erase(value);
  }
  return findable;
}

/// Returns `percent` of `size`, rounded so that any share above 0 takes at least one item and leaves at least
/// one.
std::size_t share_of(std::size_t size, int percent) {
  if (size < 2 || percent == 0) return 0;
  return std::clamp<std::size_t>((percent * size + 50) / 100, 1, size - 1);
}

std::set<int> draw_some(const std::vector<int>& choices, std::size_t count, Random& random) {
  std::set<int> drawn;
  for (const int i : random.permutation(choices.size())) {
    if (drawn.size() < count) drawn.insert(choices[i]);
  }
  return drawn;
}

std::set<int> draw_types(const std::vector<FindableValues>& findable, int percent, Random& random) {
  std::vector<int> large;
  std::size_t present = 0;
  for (int type = 0; type < std::ssize(findable); ++type) {
    if (!findable[type].empty()) ++present;
    if (findable[type].size() >= kFewestForACluster) large.push_back(type);
  }
  return draw_some(large, share_of(present, percent), random);
}

void explain_thinness(const Category& category, const HoldoutOptions& options, Holdout& holdout) {
  if (category.types.empty()) {
    holdout.notes.emplace_back("The taxonomy has no values for it, so there is nothing to hide.");
    return;
  }
  if (holdout.values.empty() && options.value_percent > 0)
    holdout.notes.emplace_back(
        "No value was hidden: that needs a type with 2 values that the listings hold.");
  if (holdout.types.empty() && options.type_percent > 0) {
    holdout.notes.push_back(
        fmt::format("No type was hidden: that needs 2 types that the listings hold, one with {} such values.",
                    kFewestForACluster));
  }
}

}  // namespace

Holdout hide_part(const Category& category, const WordNet& wordnet, const HoldoutOptions& options) {
  const std::vector<FindableValues> findable = findable_values(category, wordnet);
  // Sister categories list the same types in the same order, and should not all lose the same one.
  const std::string digest = sha256(CategoryPath(category.name).key());
  Random random(options.seed + std::stoull(digest.substr(0, 15), nullptr, 16));
  const std::set<int> hidden_types = draw_types(findable, options.type_percent, random);
  Holdout holdout{category, {}, {}, {}};
  holdout.rest.types.clear();
  for (int type = 0; type < std::ssize(findable); ++type) {
    const AttributeType& whole = category.types[type];
    const bool stays = !hidden_types.contains(type);
    std::vector<int> choices;
    for (const auto& [value, hidden] : findable[type]) choices.push_back(value);
    const std::size_t count = stays ? share_of(choices.size(), options.value_percent) : choices.size();
    const std::set<int> drawn = draw_some(choices, count, random);
    AttributeType kept = whole;
    kept.values.clear();
    HiddenValues hidden{whole.name, {}};
    for (int value = 0; value < std::ssize(whole.values); ++value) {
      if (drawn.contains(value)) {
        hidden.values.push_back(findable[type].at(value));
      } else {
        kept.values.push_back(whole.values[value]);
      }
    }
    if (stays) holdout.rest.types.push_back(std::move(kept));
    if (!drawn.empty()) (stays ? holdout.values : holdout.types).push_back(std::move(hidden));
  }
  explain_thinness(category, options, holdout);
  return holdout;
}

}  // namespace facetry

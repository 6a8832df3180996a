#include "tagging/titles/usage.h"

#include <algorithm>

namespace facetry {
namespace {

constexpr int kFewestUses = 3;
constexpr int kLongestFit = 4;

struct WordUses {
  int all = 0;
  int opening = 0;
  int closing = 0;
  int fitted = 0;
};

/// Grades a share from 0 for never to 4 for nearly always.
int grade(int part, int whole) {
  if (part == 0) return 0;
  const auto is_passed = [&](int percent) { return 100 * part > percent * whole; };
  return 1 + static_cast<int>(std::ranges::count_if(std::array{15, 45, 80}, is_passed));
}

/// Packs a word's frequency and its three grades into four octal digits. The first is never 0, so the code 0
/// means a rare word.
std::uint16_t code_of(const WordUses& uses) {
  const int often = uses.all < 8 ? 1 : 2;
  return ((often * 8 + grade(uses.opening, uses.all)) * 8 + grade(uses.closing, uses.all)) * 8 +
         grade(uses.fitted, uses.all);
}

/// The words between a "for" at `cue` and the next break.
Segment fitted_after(const Line& title, int cue, const WordFeatureCache& word_cache) {
  const auto is_cue = [&](int t) { return word_cache[title.words[t]].cue != Cue::none; };
  Segment run{cue + 1};
  while (run.start < title.size() && is_cue(run.start)) ++run.start;
  run.end = run.start;
  while (run.end < std::min(title.size(), run.start + kLongestFit) && !is_cue(run.end) &&
         (run.end == run.start || !divides(title.tokens[run.end].boundary)))
    ++run.end;
  return run;
}

/// Counts the words after a "for" as fitted, and records each pair of them with the product word before the
/// "for".
void count_fitted(const Line& title, int cue, const WordFeatureCache& word_cache,
                  absl::flat_hash_map<Feature, WordUses>& words, Usage::Codes& table) {
  const auto key = [&](int t) { return word_cache[title.words[t]].key; };
  const Segment run = fitted_after(title, cue, word_cache);
  for (int t = run.start; t < run.end; ++t) {
    ++words[key(t)].fitted;
    if (cue > 0 && t > run.start) table[feature("fits", key(cue - 1), key(t - 1), key(t))] = 1;
  }
}

}  // namespace

Usage::Usage(std::span<const Line> titles, const WordFeatureCache& word_cache) {
  absl::flat_hash_map<Feature, WordUses> words;
  absl::flat_hash_map<std::pair<Feature, Feature>, int> pairs;
  for (const Line& title : titles) {
    const auto key = [&](int t) { return word_cache[title.words[t]].key; };
    ++words[key(0)].opening;
    for (int t = 0; t < title.size(); ++t) {
      ++words[key(t)].all;
      const bool is_joined = t + 1 < title.size() && !divides(title.tokens[t + 1].boundary);
      if (is_joined) ++pairs[{key(t), key(t + 1)}];
      if (!is_joined || word_cache[title.words[t + 1]].cue != Cue::none) ++words[key(t)].closing;
      if (word_cache[title.words[t]].cue == Cue::fit) count_fitted(title, t, word_cache, words, table_);
    }
  }
  for (const auto& [key, uses] : words) {
    if (uses.all >= kFewestUses) table_[key] = code_of(uses);
  }
  for (const auto& [pair, count] : pairs) {
    if (count < kFewestUses) continue;
    table_[feature("pair", pair.first, pair.second)] =
        8 * grade(count, words[pair.first].all) + grade(count, words[pair.second].all);
  }
}

int Usage::at(Feature key) const {
  const auto found = table_.find(key);
  return found == table_.end() ? 0 : found->second;
}

void Usage::add_token_features(const Line& title, const WordFeatureCache& word_cache,
                               TokenFeatures& token_features) const {
  int bond_after = 0;
  for (int t = 0; t < title.size(); ++t) {
    const WordTraits& word = word_cache[title.words[t]];
    const int code = at(word.key);
    const bool may_bond = code != 0 && t + 1 < title.size();
    const int bond = bond_after;
    bond_after = may_bond ? at(feature("pair", word.key, word_cache[title.words[t + 1]].key)) : 0;
    if (code == 0) continue;
    token_features.push_back({t, feature("opens, fits", code & 07707, t == 0)});
    token_features.push_back({t, feature("closes", code & 07070, word.kind)});
    if (bond != 0) token_features.push_back({t, feature("bond before", bond)});
    if (bond_after != 0) token_features.push_back({t, feature("bond after", bond_after)});
  }
}

std::vector<Segment> Usage::reworded(const Line& title, int head, const WordFeatureCache& word_cache) const {
  const auto key = [&](int t) { return word_cache[title.words[t]].key; };
  std::vector<Segment> runs;
  for (int t = 1; t < head; ++t) {
    if (divides(title.tokens[t].boundary) || at(feature("fits", key(head), key(t - 1), key(t))) == 0)
      continue;
    if (runs.empty() || runs.back().end != t) runs.push_back({t - 1});
    runs.back().end = t + 1;
  }
  return runs;
}

}  // namespace facetry

#include "tagging/usage.h"

#include <algorithm>

namespace facetry::tagging {
namespace {

constexpr int kFewestUses = 3;
constexpr int kLongestFit = 4;

struct WordUses {
  int all = 0;
  int opening = 0;
  int closing = 0;
  int fitted = 0;
};

/// From 0 for never to 4 for nearly always.
int grade(int part, int whole) {
  return part == 0 ? 0 : 1 + static_cast<int>(std::ranges::count_if(std::array{15, 45, 80}, [&](int percent) {
                           return 100 * part > percent * whole;
                         }));
}

/// Octal digits, of which the first is never 0.
std::uint16_t code_of(const WordUses& uses) {
  const int often = uses.all < 8 ? 1 : 2;
  return ((often * 8 + grade(uses.opening, uses.all)) * 8 + grade(uses.closing, uses.all)) * 8 +
         grade(uses.fitted, uses.all);
}

/// The words between a "for" at `cue` and the next break.
Segment fitted_after(const Line& title, int cue, const WordBook& book) {
  const auto is_cue = [&](int t) { return book[title.words[t]].cue != Cue::none; };
  Segment run{cue + 1};
  while (run.start < title.size() && is_cue(run.start)) ++run.start;
  run.end = run.start;
  while (run.end < std::min(title.size(), run.start + kLongestFit) && !is_cue(run.end) &&
         (run.end == run.start || !divides(title.tokens[run.end].joint)))
    ++run.end;
  return run;
}

/// And notes which product each pair of them was fitted to.
void count_fitted(const Line& title, int cue, const WordBook& book,
                  absl::flat_hash_map<Feature, WordUses>& words, Usage::Table& table) {
  const auto key = [&](int t) { return book[title.words[t]].key; };
  const Segment run = fitted_after(title, cue, book);
  for (int t = run.start; t < run.end; ++t) {
    ++words[key(t)].fitted;
    if (cue > 0 && t > run.start) table[feature("fits", key(cue - 1), key(t - 1), key(t))] = 1;
  }
}

}  // namespace

Usage::Usage(std::span<const Line> titles, const WordBook& book) {
  absl::flat_hash_map<Feature, WordUses> words;
  absl::flat_hash_map<std::pair<Feature, Feature>, int> pairs;
  for (const Line& title : titles) {
    const auto key = [&](int t) { return book[title.words[t]].key; };
    ++words[key(0)].opening;
    for (int t = 0; t < title.size(); ++t) {
      ++words[key(t)].all;
      const bool is_joined = t + 1 < title.size() && !divides(title.tokens[t + 1].joint);
      if (is_joined) ++pairs[{key(t), key(t + 1)}];
      if (!is_joined || book[title.words[t + 1]].cue != Cue::none) ++words[key(t)].closing;
      if (book[title.words[t]].cue == Cue::fit) count_fitted(title, t, book, words, table_);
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

void Usage::add_clues(const Line& title, const WordBook& book, Clues& clues) const {
  int bond_after = 0;
  for (int t = 0; t < title.size(); ++t) {
    const WordTraits& word = book[title.words[t]];
    const int code = at(word.key);
    const bool may_bond = code != 0 && t + 1 < title.size();
    const int bond =
        std::exchange(bond_after, may_bond ? at(feature("pair", word.key, book[title.words[t + 1]].key)) : 0);
    if (code == 0) continue;
    clues.push_back({t, feature("opens, fits", code & 07707, t == 0)});
    clues.push_back({t, feature("closes", code & 07070, word.kind)});
    if (bond != 0) clues.push_back({t, feature("bond before", bond)});
    if (bond_after != 0) clues.push_back({t, feature("bond after", bond_after)});
  }
}

std::vector<Segment> Usage::reworded(const Line& title, int head, const WordBook& book) const {
  const auto key = [&](int t) { return book[title.words[t]].key; };
  std::vector<Segment> runs;
  for (int t = 1; t < head; ++t) {
    if (divides(title.tokens[t].joint) || at(feature("fits", key(head), key(t - 1), key(t))) == 0) continue;
    if (runs.empty() || runs.back().end != t) runs.push_back({t - 1});
    runs.back().end = t + 1;
  }
  return runs;
}

}  // namespace facetry::tagging

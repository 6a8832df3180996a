#include "tagging/titles/context.h"

#include <algorithm>
#include <bit>

namespace facetry {
namespace {

/// Puts a count into one of the buckets 0, 1, 2 to 3, 4 to 7, and so on.
int magnitude(int count) { return static_cast<int>(std::bit_width(static_cast<unsigned>(count))); }

/// Returns the kind of gap before a token. The token may be one past the last.
Feature gap_before(const Line& line, int token) {
  if (token == 0 || token == line.size()) return feature("end");
  const TokenBoundary boundary = line.tokens[token].boundary;
  if (boundary != TokenBoundary::separator) return feature("joint", boundary);
  const std::uint32_t start = line.tokens[token - 1].end;
  const std::string_view marks = line.field.substr(start, line.tokens[token].begin - start);
  if (marks.find_first_of("([{") != std::string_view::npos) return feature("opens");
  if (marks.find_first_of(")]}") != std::string_view::npos) return feature("closes");
  return marks.find('/') != std::string_view::npos ? feature("joint", TokenBoundary::slash)
                                                   : feature("separator");
}

}  // namespace

TokenFeatures context_features(const Line& line, const WordFeatureCache& word_cache) {
  const int size = line.size();
  const auto traits_at = [&](int token) {
    return token >= 0 && token < size ? word_cache[line.words[token]] : WordTraits();
  };
  const auto casing_at = [&](int token) {
    return token >= 0 && token < size ? line.tokens[token].casing : Casing::none;
  };
  // Capitals say nothing where the whole text is in one case.
  const bool is_mixed = std::ranges::count(line.tokens, Casing::capitalised, &Token::casing) > 1;

  TokenFeatures token_features;
  token_features.reserve(24 * size);
  int clause = 0;
  int clause_start = 0;
  Cue cue = Cue::none;
  int cue_at = 0;
  bool is_bracketed = false;
  Feature gap_after = gap_before(line, 0);
  for (int t = 0; t < size; ++t) {
    const Feature gap = std::exchange(gap_after, gap_before(line, t + 1));
    if (t > 0 && divides(line.tokens[t].boundary)) {
      ++clause;
      clause_start = t;
    }
    is_bracketed = gap == feature("opens") || (is_bracketed && gap != feature("closes"));
    const auto [before, word, after] = std::array{traits_at(t - 1), traits_at(t), traits_at(t + 1)};
    const bool is_repeat =
        std::find(line.words.begin(), line.words.begin() + t, line.words[t]) != line.words.begin() + t;
    const bool recurs =
        std::find(line.words.begin() + t + 1, line.words.end(), line.words[t]) != line.words.end();
    for (const Feature one : {
             feature("place", line.is_title, std::min(t, 3), magnitude(t), word.kind),
             feature("from end", magnitude(size - 1 - t), is_bracketed, word.kind),
             feature("clause", std::min(clause, 3), magnitude(t - clause_start), gap_after, after.cue),
             feature("gaps", gap, gap_after, word.kind),
             feature("case", is_mixed, casing_at(t - 1), casing_at(t), casing_at(t + 1), t == 0),
             feature("kinds before", before.kind, gap, word.kind),
             feature("kinds after", word.kind, gap_after, after.kind),
             feature("pair before", before.form, word.form),
             feature("pair after", word.form, after.form),
             feature("cue", cue, magnitude(t - cue_at), cue_at < clause_start, word.kind),
             feature("repeats", is_repeat, recurs, cue, word.kind),
         })
      token_features.push_back({t, one});
    cue = cue_after(cue, before.cue, word.cue);
    if (word.cue != Cue::none) cue_at = t;
  }
  return token_features;
}

}  // namespace facetry

#include "audience/audience_rules.h"

#include <fmt/format.h>

#include <algorithm>
#include <bitset>

#include "base/enums.h"
#include "base/text.h"
#include "io/table/table.h"

namespace facetry {
namespace {

constexpr float kLikelyBrand = 0.6F;

/// "Unisex kids" are kids, "men and women" are neutral, and "women and girls" decides nothing.
std::optional<Audience> audience_of(std::span<const Segment> phrases) {
  if (phrases.empty()) return std::nullopt;
  std::bitset<kAudienceNames.size()> named;
  for (const Segment& phrase : phrases) named.set(phrase.label);
  const bool names_men = named[index_of(Audience::male)];
  const bool names_women = named[index_of(Audience::female)];
  if (named[index_of(Audience::kids)] && !names_men && !names_women) return Audience::kids;
  if (named[index_of(Audience::neutral)] || (names_men && names_women)) return Audience::neutral;
  return named.count() == 1 ? std::optional(static_cast<Audience>(phrases.front().label)) : std::nullopt;
}

}  // namespace

AudienceRules::AudienceRules(const std::filesystem::path& path, const Lexicon& lexicon,
                             const Encoding& encoding) {
  const ColumnNames phrase_names{"phrase", "word", "words", "term"};
  const Table table = read_table(path, concatenate({phrase_names, {"audience"}}), encoding);
  constexpr std::string_view kRemedy = "Rules have the columns phrase and audience.";
  const Column phrase = table.column(phrase_names, kRemedy);
  const Column audience = table.column({"audience"}, kRemedy);
  WordFeatureCache word_cache(lexicon);
  for (const Row& row : table.rows) {
    const auto named = enum_named<Audience>(kAudienceNames, lower_case(row[audience]));
    if (!named && !row[audience].empty())
      table.reject(row, fmt::format("\"{}\" is no audience. Write male, female, kids, neutral or nothing.",
                                    row[audience]));
    const std::vector<Line> lines = word_cache.read(row[phrase]);
    if (lines.empty()) table.reject(row, "its phrase has no word. Fill it in, or delete the row.");
    longest_ = std::max(longest_, lines.front().size());
    phrases_[word_cache.hash(lines.front(), {0, lines.front().size()})] = named;
  }
}

RuleMatch AudienceRules::rule(const Tagged& tagged, const WordFeatureCache& word_cache) const {
  if (tagged.lines.empty() || !tagged.lines.front().is_title) return {};
  const Line& title = tagged.lines.front();
  const auto is_in_brand = [&](const Segment& phrase) {
    return std::ranges::any_of(tagged.mentions, [&](const Mention& mention) {
      return mention.is(TitleType::brand) && mention.segment.probability > kLikelyBrand &&
             mention.line == 0 && mention.segment.overlaps(phrase);
    });
  };
  RuleMatch match;
  for (int start = 0; start < title.size(); ++start) {
    int reach = start + 1;
    while (reach < std::min(title.size(), start + longest_) && !divides(title.tokens[reach].boundary))
      ++reach;
    for (int end = reach; end > start; --end) {
      const auto rule = phrases_.find(word_cache.hash(title, {start, end}));
      if (rule == phrases_.end()) continue;
      if (rule->second && !is_in_brand({start, end}))
        match.phrases.push_back({start, end, index_of(*rule->second)});
      start = end - 1;
    }
  }
  match.audience = audience_of(match.phrases);
  if (!match.audience) match.phrases.clear();
  return match;
}

}  // namespace facetry

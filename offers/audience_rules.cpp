#include "offers/audience_rules.h"

#include <fmt/format.h>

#include <algorithm>
#include <bitset>

#include "catalog/table.h"
#include "catalog/text.h"

namespace facetry::offers {
namespace {

constexpr float kLikelyBrand = 0.6F;

/// "Unisex kids" are kids, "men and women" are neutral, and "women and girls" decides nothing.
std::optional<Audience> audience_of(std::span<const tagging::Segment> phrases) {
  if (phrases.empty()) return std::nullopt;
  std::bitset<kAudienceNames.size()> named;
  for (const tagging::Segment& phrase : phrases) named.set(phrase.label);
  if (named[kids] && !named[male] && !named[female]) return kids;
  if (named[neutral] || (named[male] && named[female])) return neutral;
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
  tagging::WordBook book(lexicon);
  for (const Row& row : table.rows) {
    const auto* name = std::ranges::find(kAudienceNames, lower_case(row[audience]));
    if (name == kAudienceNames.end() && !row[audience].empty())
      table.reject(row, fmt::format("\"{}\" is no audience. Write male, female, kids, neutral or nothing.",
                                    row[audience]));
    const std::vector<tagging::Line> lines = book.read(row[phrase]);
    if (lines.empty()) table.reject(row, "its phrase has no word. Fill it in, or delete the row.");
    longest_ = std::max(longest_, lines.front().size());
    phrases_[book.hash(lines.front(), {0, lines.front().size()})] =
        name == kAudienceNames.end() ? std::nullopt
                                     : std::optional(static_cast<Audience>(name - kAudienceNames.begin()));
  }
}

Ruling AudienceRules::rule(const tagging::Tagged& tagged, const tagging::WordBook& book) const {
  if (tagged.lines.empty() || !tagged.lines.front().is_title) return {};
  const tagging::Line& title = tagged.lines.front();
  const auto is_in_brand = [&](const tagging::Segment& phrase) {
    return std::ranges::any_of(tagged.mentions, [&](const tagging::Mention& mention) {
      return mention.is(tagging::brand) && mention.segment.chance > kLikelyBrand && mention.line == 0 &&
             mention.segment.overlaps(phrase);
    });
  };
  Ruling ruling;
  for (int start = 0; start < title.size(); ++start) {
    int reach = start + 1;
    while (reach < std::min(title.size(), start + longest_) && !divides(title.tokens[reach].joint)) ++reach;
    for (int end = reach; end > start; --end) {
      const auto rule = phrases_.find(book.hash(title, {start, end}));
      if (rule == phrases_.end()) continue;
      if (rule->second && !is_in_brand({start, end})) ruling.phrases.push_back({start, end, *rule->second});
      start = end - 1;
    }
  }
  ruling.audience = audience_of(ruling.phrases);
  if (!ruling.audience) ruling.phrases.clear();
  return ruling;
}

}  // namespace facetry::offers

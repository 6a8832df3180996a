#include "tagging/reading.h"

#include <algorithm>

#include "tagging/context.h"

namespace facetry::tagging {

Reading read_line(const Line& line, const Usage& usage, TitleParser& parser, const WordBook& book) {
  Reading reading{{}, context_clues(line, book)};
  if (!line.is_title) return reading;
  reading.parse = parser.parse(line, usage, reading.clues);
  const RoleTable& chances = reading.parse.chances;
  const auto thirds = [](float chance) { return static_cast<int>(2.99F * chance); };
  for (int t = 0; t < line.size(); ++t) {
    int type = 0;
    const float chance = chances.inside(t).maxCoeff(&type);
    const int starts = thirds(chances.first(t).sum());
    const int ends = thirds(chances.last(t).sum());
    reading.clues.push_back({t, feature("parsed as", type, chance > 0.8F)});
    reading.clues.push_back({t, feature("parsed ends", type, starts, ends)});
  }
  return reading;
}

void settle_senses(std::vector<Segment>& matches, const Parse& parse,
                   std::span<const std::optional<TitleType>> twins) {
  if (parse.chances.tokens() == 0) return;
  std::erase_if(matches, [&](const Segment& match) {
    const std::optional<TitleType> twin = twins[match.label];
    const auto chances = parse.chances.inside(match.start);
    return twin == application ? chances[brand] > 0.7F : twin && twin <= model && chances[application] > 0.7F;
  });
}

std::vector<std::optional<TitleType>> twins_of(std::span<const TaggedType> types) {
  std::vector<std::optional<TitleType>> twins(1);
  for (const TaggedType& type : types) twins.push_back(twin_of(type.name));
  return twins;
}

}  // namespace facetry::tagging

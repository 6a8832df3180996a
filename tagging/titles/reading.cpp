#include "tagging/titles/reading.h"

#include <algorithm>

#include "tagging/titles/context.h"

namespace facetry {

LineReading read_line(const Line& line, const Usage& usage, TitleParser& parser,
                      const WordFeatureCache& word_cache) {
  LineReading reading{{}, context_features(line, word_cache)};
  if (!line.is_title) return reading;
  reading.parse = parser.parse(line, usage, reading.token_features);
  const RoleTable& probabilities = reading.parse.probabilities;
  const auto thirds = [](float probability) { return static_cast<int>(2.99F * probability); };
  for (int t = 0; t < line.size(); ++t) {
    int type = 0;
    const float probability = probabilities.inside(t).maxCoeff(&type);
    const int starts = thirds(probabilities.first(t).sum());
    const int ends = thirds(probabilities.last(t).sum());
    reading.token_features.push_back({t, feature("parsed as", type, probability > 0.8F)});
    reading.token_features.push_back({t, feature("parsed ends", type, starts, ends)});
  }
  return reading;
}

void settle_senses(std::vector<Segment>& matches, const Parse& parse,
                   std::span<const std::optional<TitleType>> aliases) {
  if (parse.probabilities.tokens() == 0) return;
  std::erase_if(matches, [&](const Segment& match) {
    const std::optional<TitleType> alias = aliases[match.label];
    const auto probabilities = parse.probabilities.inside(match.start);
    const auto is_likely = [&](TitleType type) { return probabilities[title_label(type)] > 0.7F; };
    if (alias == TitleType::application) return is_likely(TitleType::brand);
    return alias && is_name_label(title_label(*alias)) && is_likely(TitleType::application);
  });
}

std::vector<std::optional<TitleType>> aliases_of(std::span<const TaggedType> types) {
  std::vector<std::optional<TitleType>> aliases(1);
  for (const TaggedType& type : types) aliases.push_back(alias_of(type.name));
  return aliases;
}

}  // namespace facetry

#pragma once

#include "tagging/category_model.h"
#include "tagging/titles/title_parser.h"

// Training and tagging both analyse a line in this way before the category's CRF sees it.
namespace facetry {

struct LineReading {
  Parse parse;                   ///< The parse is empty unless the line is a title.
  TokenFeatures token_features;  ///< The features of the line's context, usage and structure.
};

LineReading read_line(const Line& line, const Usage& usage, TitleParser& parser,
                      const WordFeatureCache& word_cache);

/// Drops the matches that their context rules out: the maker of what a product fits is not its brand.
void settle_senses(std::vector<Segment>& matches, const Parse& parse,
                   std::span<const std::optional<TitleType>> aliases);

/// Returns, for each label, the built-in type that its attribute type means, if any.
std::vector<std::optional<TitleType>> aliases_of(std::span<const TaggedType> types);

}  // namespace facetry

#pragma once

#include "tagging/category_model.h"
#include "tagging/title_parser.h"

// What training and tagging both work out of a line before the category's CRF sees it.
namespace facetry::tagging {

struct Reading {
  Parse parse;  ///< Empty unless it is a title.
  Clues clues;  ///< Of its context, its usage and its structure.
};

Reading read_line(const Line& line, const Usage& usage, TitleParser& parser, const WordBook& book);

/// Drops the matches that their context rules out: the maker of what a product fits is not its brand.
void settle_senses(std::vector<Segment>& matches, const Parse& parse,
                   std::span<const std::optional<TitleType>> twins);

/// By label.
std::vector<std::optional<TitleType>> twins_of(std::span<const TaggedType> types);

}  // namespace facetry::tagging

#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "tagging/crf/crf.h"

namespace facetry {

/// A title, and the bytes that each of its mentions takes.
struct MarkedTitle {
  std::string text;
  std::vector<Segment> marks;
};

/// Reads a file in the format of data/titles. Throws InputError.
std::vector<MarkedTitle> read_marked_titles(const std::filesystem::path& path);

/// Returns one line for each title.
std::vector<Line> lines_of(std::span<const MarkedTitle> titles, WordFeatureCache& word_cache);

/// The marks as segments of a line's tokens.
std::vector<Segment> segments_of(const MarkedTitle& title, const Line& line);

/// Trains the title parser. Word usage is counted for each shop apart, as it is for each category in tagging.
Crf train_title_parser(std::span<const std::vector<MarkedTitle>> shops, const Lexicon& lexicon);

}  // namespace facetry

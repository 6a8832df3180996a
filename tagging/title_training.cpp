#include "tagging/title_training.h"

#include <fmt/format.h>
#include <re2/re2.h>

#include <deque>

#include "catalog/file.h"
#include "catalog/input_error.h"
#include "catalog/text.h"
#include "tagging/context.h"
#include "tagging/crf_training.h"
#include "tagging/title_types.h"
#include "tagging/usage.h"
#include "vectors/random.h"

namespace facetry::tagging {
namespace {

constexpr std::string_view kMarkLetters = " blmcafou";  // By TitleType.

/// As some feeds have it: in lower case, and without commas and brackets. No byte moves.
MarkedTitle flattened(MarkedTitle title) {
  for (char& c : title.text) {
    if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
    if (std::string_view(",()[]|").find(c) != std::string_view::npos) c = ' ';
  }
  return title;
}

Example example_of(const MarkedTitle& title, const Usage& usage, WordBook& book) {
  Line line = std::move(book.read(title.text).at(0));
  Clues clues = context_clues(line, book);
  usage.add_clues(line, book, clues);
  Factors evidence(line.size(), kTitleLabels);
  for (int t = 0; t < line.size(); ++t) evidence.inside(t).tail(kTitleLabels - 1) = 0;
  for (const Segment& segment : segments_of(title, line)) evidence.require(segment);
  return {std::move(line), std::move(clues), std::move(evidence)};
}

}  // namespace

std::vector<MarkedTitle> read_marked_titles(const std::filesystem::path& path) {
  static const RE2 mark(R"(([^{}]*)\{([blmcafou]) ([^{}]+)\})");
  std::vector<MarkedTitle> titles;
  for (const std::string& line : split(read_file(path), '\n')) {
    MarkedTitle& title = titles.emplace_back();
    re2::StringPiece rest(line);
    for (std::string before, letter, text; RE2::Consume(&rest, mark, &before, &letter, &text);) {
      const int start = static_cast<int>((title.text += before).size());
      title.marks.push_back({start, static_cast<int>((title.text += text).size()),
                             static_cast<int>(kMarkLetters.find(letter))});
    }
    title.text.append(rest.data(), rest.size());
    if (title.text.find_first_of("{}") != std::string::npos)
      throw InputError(fmt::format("{}: a mark is broken in \"{}\".", path.string(), line));
  }
  return titles;
}

std::vector<Line> lines_of(std::span<const MarkedTitle> titles, WordBook& book) {
  std::vector<Line> lines;
  lines.reserve(titles.size());
  for (const MarkedTitle& title : titles) lines.push_back(std::move(book.read(title.text).at(0)));
  return lines;
}

std::vector<Segment> segments_of(const MarkedTitle& title, const Line& line) {
  const auto tokens_before = [&](int byte) {
    return static_cast<int>(
        std::ranges::lower_bound(line.tokens, static_cast<std::uint32_t>(byte), {}, &Token::begin) -
        line.tokens.begin());
  };
  std::vector<Segment> segments;
  for (const Segment& mark : title.marks) {
    const Segment segment{tokens_before(mark.start), tokens_before(mark.end), mark.label};
    if (segment.start < segment.end) segments.push_back(segment);
  }
  return segments;
}

Crf train_title_parser(std::span<const std::vector<MarkedTitle>> shops, const Lexicon& lexicon) {
  WordBook book(lexicon);
  Random random(0);
  std::deque<MarkedTitle> copies;
  std::vector<Example> examples;
  for (const std::vector<MarkedTitle>& shop : shops) {
    const Usage usage(lines_of(shop, book), book);
    for (const MarkedTitle& title : shop) {
      examples.push_back(example_of(title, usage, book));
      // A small category has no usage to go by.
      const MarkedTitle& copy = random.below(3) == 0 ? copies.emplace_back(flattened(title)) : title;
      examples.push_back(example_of(copy, random.below(2) == 0 ? usage : Usage(), book));
    }
  }
  return train_crf(std::array{Course{examples, 4}}, book,
                   {.labels = kTitleLabels, .boldness = 0.7F, .least_weight = 0.05F});
}

}  // namespace facetry::tagging

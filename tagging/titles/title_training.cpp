#include "tagging/titles/title_training.h"

#include <fmt/format.h>
#include <re2/re2.h>

#include <deque>

#include "base/file.h"
#include "base/random.h"
#include "base/text.h"
#include "facetry/input.h"
#include "tagging/crf/crf_training.h"
#include "tagging/titles/context.h"
#include "tagging/titles/title_types.h"
#include "tagging/titles/usage.h"

namespace facetry {
namespace {

constexpr std::string_view kMarkLetters = " blmcafou";  // The position of a letter is its label.

/// Returns the title as some feeds would have it: in lower case, and without commas and brackets. No byte
/// moves, so the marks stay valid.
MarkedTitle flattened(MarkedTitle title) {
  for (char& c : title.text) {
    if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
    if (std::string_view(",()[]|").find(c) != std::string_view::npos) c = ' ';
  }
  return title;
}

CrfExample example_of(const MarkedTitle& title, const Usage& usage, WordFeatureCache& word_cache) {
  Line line = std::move(word_cache.read(title.text).at(0));
  TokenFeatures token_features = context_features(line, word_cache);
  usage.add_token_features(line, word_cache, token_features);
  Factors evidence(line.size(), kTitleLabels);
  for (int t = 0; t < line.size(); ++t) evidence.inside(t).tail(kTitleLabels - 1) = 0;
  for (const Segment& segment : segments_of(title, line)) evidence.require(segment);
  return {std::move(line), std::move(token_features), std::move(evidence)};
}

}  // namespace

std::vector<MarkedTitle> read_marked_titles(const std::filesystem::path& path) {
  static const RE2 mark(R"(([^{}]*)\{([blmcafou]) ([^{}]+)\})");
  std::vector<MarkedTitle> titles;
  for (const std::string& line : split(read_file(path), '\n')) {
    MarkedTitle& title = titles.emplace_back();
    re2::StringPiece rest(line);
    for (std::string before, letter, text; RE2::Consume(&rest, mark, &before, &letter, &text);) {
      title.text += before;
      const int start = static_cast<int>(title.text.size());
      title.text += text;
      const int end = static_cast<int>(title.text.size());
      title.marks.push_back({start, end, static_cast<int>(kMarkLetters.find(letter))});
    }
    title.text.append(rest.data(), rest.size());
    if (title.text.find_first_of("{}") != std::string::npos)
      throw InputError(fmt::format("{}: a mark is broken in \"{}\".", path.string(), line));
  }
  return titles;
}

std::vector<Line> lines_of(std::span<const MarkedTitle> titles, WordFeatureCache& word_cache) {
  std::vector<Line> lines;
  lines.reserve(titles.size());
  for (const MarkedTitle& title : titles) lines.push_back(std::move(word_cache.read(title.text).at(0)));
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
  WordFeatureCache word_cache(lexicon);
  Random random(0);
  std::deque<MarkedTitle> copies;
  std::vector<CrfExample> examples;
  for (const std::vector<MarkedTitle>& shop : shops) {
    const Usage usage(lines_of(shop, word_cache), word_cache);
    for (const MarkedTitle& title : shop) {
      examples.push_back(example_of(title, usage, word_cache));
      // Half the copies lack usage features, since a small category has too few titles to give any.
      const MarkedTitle& copy = random.below(3) == 0 ? copies.emplace_back(flattened(title)) : title;
      examples.push_back(example_of(copy, random.below(2) == 0 ? usage : Usage(), word_cache));
    }
  }
  return train_crf(std::array{TrainingPhase{examples, 4}}, word_cache,
                   {.labels = kTitleLabels, .weight_scale = 0.7F, .least_weight = 0.05F});
}

}  // namespace facetry

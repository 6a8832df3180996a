// facetry-teach train FILE...   trains the title parser, with and without the pretrained vectors
// facetry-teach score FILE...   prints its F1 for each type, on the files that each fold leaves out
// facetry-teach inputs FOLDER   writes the span encoder's inputs, for its training

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <mutex>

#include "base/installation.h"
#include "base/parallel.h"
#include "tagging/model_file.h"
#include "tagging/tagger.h"
#include "tagging/titles/context.h"
#include "tagging/titles/title_training.h"
#include "tools/teach/encoder_inputs.h"
#include "vectors/formats/fingerprint.h"

namespace facetry {
namespace {

using Shops = std::vector<std::vector<MarkedTitle>>;

void train(const Shops& shops) {
  const auto train_with = [&](const std::optional<std::filesystem::path>& vectors, std::string_view name) {
    CategoryModel parser;
    parser.crf = train_title_parser(shops, load_lexicon(vectors));
    ModelHeader header;
    header.vectors = vectors ? fingerprint_vectors(*vectors) : "";
    save_model(shipped_file(name), header, parser);
  };
  do_both([&] { train_with(fetched_vectors(), kParserWithVectors); }, [&] { train_with({}, kPlainParser); });
}

struct LabelTally {
  int right = 0;
  int found = 0;
  int wanted = 0;
};

using LabelTallies = std::array<LabelTally, kTitleTypeNames.size()>;

/// Tallies one title. A segment is right if both its ends are, except that only the head of a product
/// category counts.
void compare(std::vector<Segment> found, std::vector<Segment> wanted, const Line& title,
             LabelTallies& tallies) {
  std::erase_if(found, [](const Segment& one) { return one.probability < TaggerOptions().min_confidence; });
  for (std::vector<Segment>* segments : {&found, &wanted}) {
    if (const auto central = central_phrase_of(title, *segments)) segments->push_back(*central);
  }
  for (const Segment& one : wanted) ++tallies[one.label].wanted;
  for (const Segment& one : found) {
    ++tallies[one.label].found;
    tallies[one.label].right += static_cast<int>(std::ranges::count_if(wanted, [&](const Segment& other) {
      return other.label == one.label && other.end == one.end &&
             (other.start == one.start || is_a(one, TitleType::product_category));
    }));
  }
}

void score(const Shops& shops) {
  constexpr std::size_t kFolds = 4;
  const Lexicon lexicon = load_lexicon(fetched_vectors());
  LabelTallies tallies;
  std::mutex counting;
  for_each_index(kFolds, [&](std::size_t fold) {
    std::array<Shops, 2> parts;
    for (std::size_t i = 0; i < shops.size(); ++i) parts[i % kFolds == fold ? 1 : 0].push_back(shops[i]);
    const Crf crf = train_title_parser(parts[0], lexicon);
    WordFeatureCache word_cache(lexicon);
    TitleParser parser(crf, word_cache);
    const std::scoped_lock lock(counting);
    for (const std::vector<MarkedTitle>& shop : parts[1]) {
      const std::vector<Line> lines = lines_of(shop, word_cache);
      const Usage usage(lines, word_cache);
      for (std::size_t i = 0; i < shop.size(); ++i) {
        TokenFeatures token_features = context_features(lines[i], word_cache);
        compare(parser.parse(lines[i], usage, token_features).segments, segments_of(shop[i], lines[i]),
                lines[i], tallies);
      }
    }
  });
  for (int type = title_label(TitleType::brand); type <= title_label(TitleType::central_phrase); ++type) {
    const auto [right, found, wanted] = tallies[type];
    fmt::print("| `{}` | {} | {:.3f} |\n", kTitleTypeNames[type], wanted, 2.0 * right / (found + wanted));
  }
}

}  // namespace
}  // namespace facetry

int main(int argc, char** argv) try {
  using namespace facetry;
  const std::vector<std::string> arguments(argv + 1, argv + argc);
  if (arguments.size() < 2)
    throw std::invalid_argument("Usage: facetry-teach train|score FILE... or inputs FOLDER");
  if (arguments.front() == "inputs") {
    write_encoder_inputs(arguments[1]);
    return 0;
  }
  Shops shops;
  for (const std::string& file : std::span(arguments).subspan(1)) shops.push_back(read_marked_titles(file));
  arguments.front() == "score" ? score(shops) : train(shops);
  return 0;
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}

#include "tagging/titles/title_parser.h"

#include <algorithm>

#include "keywords/words/languages.h"

namespace facetry {
namespace {

constexpr float kLeastProbability = 0.1F;
constexpr float kLikelyProduct = 0.4F;
constexpr float kWeightOfARewording = 50;  // This factor applies to each word.

/// Nouns that do not say what a product is.
bool is_vague(std::string_view noun) { return Languages::all().lists(WordList::vague_nouns, noun); }

/// Returns where the base of a product's name starts. The base is the head noun, and more words where that
/// noun is vague or is half of a compound such as "air conditioner". `floor` is where the previous segment
/// ends.
int start_of_base(const Line& title, const Segment& product, int floor, const WordFeatureCache& word_cache) {
  const auto word = [&](int t) -> const Word& { return word_cache.vocabulary()[title.words[t]]; };
  const auto can_take = [&](int t) {
    return t >= floor && !divides(title.tokens[t + 1].boundary) && word(t).function != Function::connector &&
           !word(t).has_digit;
  };
  const auto ends_compound = [&](int t) {
    const std::string compound = word(t - 1).key + ' ' + word(t).key;
    return !word_cache.lexicon().wordnet.senses(compound, PartOfSpeech::noun).empty();
  };
  int start = product.end - 1;
  while (is_vague(word(start).key) && can_take(start - 1)) --start;
  if (start == product.end - 1 && start > product.start && can_take(start - 1) && ends_compound(start))
    --start;
  while (start > product.start && title.tokens[start].boundary >= TokenBoundary::hyphen &&
         title.tokens[start].boundary != TokenBoundary::slash)
    --start;
  return start;
}

/// Returns the likeliest segments. A product category gets the probability that it ends at its head noun,
/// wherever it starts, and is cut down to its base.
std::vector<Segment> segments_of(const Lattice& lattice, const Line& title,
                                 const WordFeatureCache& word_cache) {
  std::vector<Segment> segments = without_overlaps(lattice.segments(kLeastProbability));
  for (int floor = 0; Segment & segment : segments) {
    if (is_a(segment, TitleType::product_category)) {
      segment.probability = std::min(
          lattice.probabilities().last(segment.end - 1)[title_label(TitleType::product_category)], 1.0F);
      segment.start = start_of_base(title, segment, floor, word_cache);
    }
    floor = segment.end;
  }
  return segments;
}

/// "iPhone 7" is mostly what a product fits. But without a cue before it, and with no product in the title
/// other than a device, it is the product itself. In that case, this rules out the application and returns
/// true.
bool rule_out_own_name(const Line& title, std::span<const Segment> segments,
                       const WordFeatureCache& word_cache, Factors& factors) {
  const auto cue =
      std::ranges::find(title.words, Cue::fit, [&](WordId word) { return word_cache[word].cue; });
  const int uncued = static_cast<int>(cue - title.words.begin());
  const auto is_uncued_fit = [&](const Segment& one) {
    return is_a(one, TitleType::application) && one.start < uncued;
  };
  const auto is_other_product = [&](const Segment& one) {
    return is_a(one, TitleType::product_category) &&
           !is_device(word_cache.vocabulary()[title.words[one.end - 1]].key);
  };
  if (std::ranges::none_of(segments, is_uncued_fit) || std::ranges::any_of(segments, is_other_product))
    return false;
  factors.values.col(title_label(TitleType::application)).head(uncued).setZero();
  return true;
}

/// Favours the application label for words that other titles put after "for". Returns whether the parse had
/// missed any of them.
bool weigh_rewordings(const Line& title, std::span<const Segment> segments, const Usage& usage,
                      const WordFeatureCache& word_cache, Factors& factors) {
  const auto product = std::ranges::find(segments, title_label(TitleType::product_category), &Segment::label);
  if (product == segments.end()) return false;
  bool is_new = false;
  for (const Segment& run : usage.reworded(title, product->end - 1, word_cache)) {
    is_new |= std::ranges::none_of(segments, [&](const Segment& one) {
      return is_a(one, TitleType::application) && one.probability > 0.8F && one.overlaps(run);
    });
    factors.values.col(title_label(TitleType::application)).segment(run.start, run.end - run.start) *=
        kWeightOfARewording;
  }
  return is_new;
}

}  // namespace

Parse TitleParser::parse(const Line& title, const Usage& usage, TokenFeatures& token_features) {
  usage.add_token_features(title, *word_cache_, token_features);
  Factors factors = scorer_.factors(title, token_features);
  const Lattice lattice = scorer_.lattice(factors);
  if (!lattice.is_possible()) return {{}, RoleTable(title.size(), kTitleLabels, 0)};
  std::vector<Segment> segments = segments_of(lattice, title, *word_cache_);

  if (!rule_out_own_name(title, segments, *word_cache_, factors) &&
      !weigh_rewordings(title, segments, usage, *word_cache_, factors))
    return {std::move(segments), lattice.probabilities()};
  const Lattice again = scorer_.lattice(std::move(factors));
  return {segments_of(again, title, *word_cache_), again.probabilities()};
}

std::optional<Segment> central_phrase_of(const Line& title, std::span<const Segment> segments) {
  const auto is_name = [](const Segment& segment) { return is_name_label(segment.label); };
  auto core = std::ranges::find_if(segments, [](const Segment& one) {
    return is_a(one, TitleType::product_category) && one.probability > kLikelyProduct;
  });
  if (core == segments.end()) core = std::ranges::find_if(segments, is_name);
  if (core == segments.end()) return std::nullopt;

  const auto ends_clause = [&](const Segment& next) {
    const auto gap = std::span(title.tokens).subspan(core->end, next.start + 1 - core->end);
    return is_a(next, TitleType::function) || is_a(next, TitleType::application) ||
           std::ranges::any_of(gap, divides, &Token::boundary);
  };
  // Of several nouns in a row, the last is the product.
  for (auto next = core + 1;
       is_a(*core, TitleType::product_category) && next != segments.end() && !ends_clause(*next); ++next) {
    if (is_a(*next, TitleType::product_category) && next->probability > kLikelyProduct) core = next;
  }
  // What the product fits is left out, unless that would part the product from its brand.
  Segment phrase{0, core->end, title_label(TitleType::central_phrase), core->probability};
  for (bool is_named = false; const Segment& before : std::span(segments.begin(), core)) {
    is_named |= is_name(before);
    if (!is_named && (is_a(before, TitleType::application) || is_a(before, TitleType::offer) ||
                      is_a(before, TitleType::function)))
      phrase.start = before.end;
  }
  for (int t = phrase.start + 1; t <= core->start; ++t) {
    if (title.tokens[t].boundary == TokenBoundary::comma || title.tokens[t].boundary == TokenBoundary::edge)
      phrase.start = t;
  }
  for (const Segment& after : std::span(core + 1, segments.end())) {
    if (!is_name(after) || after.start != phrase.end || divides(title.tokens[after.start].boundary)) break;
    phrase.end = after.end;
  }
  return phrase;
}

}  // namespace facetry

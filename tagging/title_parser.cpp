#include "tagging/title_parser.h"

#include <absl/container/flat_hash_set.h>
#include <algorithm>

namespace facetry::tagging {
namespace {

constexpr float kLeastChance = 0.1F;
constexpr float kLikelyProduct = 0.4F;
constexpr float kWeightOfARewording = 50;  // For each word.

/// Nouns that do not say what a product is.
bool says_little(std::string_view noun) {
  static const absl::flat_hash_set<std::string_view> nouns{
      "accessory",   "assembly", "bundle", "collection", "combo",   "device",    "equipment",
      "formula",     "gear",     "item",   "kit",        "machine", "maker",     "module",
      "pack",        "pair",     "part",   "piece",      "product", "protector", "remover",
      "replacement", "set",      "supply", "system",     "tool",    "treatment", "unit"};
  return nouns.contains(noun);
}

/// The head noun, and more where that says little or is half of a compound such as "air conditioner". `floor`
/// is where the segment before ends.
int start_of_base(const Line& title, const Segment& product, int floor, const WordBook& book) {
  const auto word = [&](int t) -> const Word& { return book.vocabulary()[title.words[t]]; };
  const auto can_take = [&](int t) {
    return t >= floor && !divides(title.tokens[t + 1].joint) && word(t).function != Function::connector &&
           !word(t).has_digit;
  };
  int start = product.end - 1;
  while (says_little(word(start).key) && can_take(start - 1)) --start;
  if (start == product.end - 1 && start > product.start && can_take(start - 1) &&
      !book.lexicon().wordnet.senses(word(start - 1).key + ' ' + word(start).key, PartOfSpeech::noun).empty())
    --start;
  while (start > product.start && title.tokens[start].joint >= Joint::hyphen &&
         title.tokens[start].joint != Joint::slash)
    --start;
  return start;
}

/// A product's name counts by its head, wherever it starts.
std::vector<Segment> segments_of(const Lattice& lattice, const Line& title, const WordBook& book) {
  std::vector<Segment> segments = without_overlaps(lattice.segments(kLeastChance));
  for (int floor = 0; Segment & segment : segments) {
    if (segment.label == product_category) {
      segment.chance = std::min(lattice.chances().last(segment.end - 1)[product_category], 1.0F);
      segment.start = start_of_base(title, segment, floor, book);
    }
    floor = segment.end;
  }
  return segments;
}

/// "iPhone 7" is mostly what a product fits. But without a cue, and with no product after it other than a
/// device, it is the product. Returns whether that is so.
bool rule_out_own_name(const Line& title, std::span<const Segment> segments, const WordBook& book,
                       Factors& factors) {
  const auto cue = std::ranges::find(title.words, Cue::fit, [&](WordId word) { return book[word].cue; });
  const int uncued = static_cast<int>(cue - title.words.begin());
  const auto is_uncued_fit = [&](const Segment& one) {
    return one.label == application && one.start < uncued;
  };
  const auto is_other_product = [&](const Segment& one) {
    return one.label == product_category && !is_device(book.vocabulary()[title.words[one.end - 1]].key);
  };
  if (std::ranges::none_of(segments, is_uncued_fit) || std::ranges::any_of(segments, is_other_product))
    return false;
  factors.values.col(application).head(uncued).setZero();
  return true;
}

/// Returns whether any rewording was found that the parse had not taken for an application.
bool weigh_rewordings(const Line& title, std::span<const Segment> segments, const Usage& usage,
                      const WordBook& book, Factors& factors) {
  const auto product = std::ranges::find(segments, product_category, &Segment::label);
  if (product == segments.end()) return false;
  bool is_news = false;
  for (const Segment& run : usage.reworded(title, product->end - 1, book)) {
    is_news |= std::ranges::none_of(segments, [&](const Segment& one) {
      return one.label == application && one.chance > 0.8F && one.overlaps(run);
    });
    factors.values.col(application).segment(run.start, run.end - run.start) *= kWeightOfARewording;
  }
  return is_news;
}

}  // namespace

Parse TitleParser::parse(const Line& title, const Usage& usage, Clues& clues) {
  usage.add_clues(title, *book_, clues);
  Factors factors = scorer_.factors(title, clues);
  const Lattice lattice = scorer_.lattice(factors);
  if (!lattice.is_possible()) return {{}, RoleTable(title.size(), kTitleLabels, 0)};
  std::vector<Segment> segments = segments_of(lattice, title, *book_);

  if (!rule_out_own_name(title, segments, *book_, factors) &&
      !weigh_rewordings(title, segments, usage, *book_, factors))
    return {std::move(segments), lattice.chances()};
  const Lattice again = scorer_.lattice(std::move(factors));
  return {segments_of(again, title, *book_), again.chances()};
}

std::optional<Segment> central_phrase_of(const Line& title, std::span<const Segment> segments) {
  const auto is_name = [](const Segment& segment) { return segment.label <= model; };
  auto core = std::ranges::find_if(segments, [](const Segment& one) {
    return one.label == product_category && one.chance > kLikelyProduct;
  });
  if (core == segments.end()) core = std::ranges::find_if(segments, is_name);
  if (core == segments.end()) return std::nullopt;

  const auto ends_clause = [&](const Segment& next) {
    const auto gap = std::span(title.tokens).subspan(core->end, next.start + 1 - core->end);
    return next.label == function || next.label == application ||
           std::ranges::any_of(gap, divides, &Token::joint);
  };
  // Of several nouns in a row, the last is the product.
  for (auto next = core + 1; core->label == product_category && next != segments.end() && !ends_clause(*next);
       ++next) {
    if (next->label == product_category && next->chance > kLikelyProduct) core = next;
  }
  // What it fits is left out, unless that would part the product from its brand.
  Segment phrase{0, core->end, central_phrase, core->chance};
  for (bool is_named = false; const Segment& before : std::span(segments.begin(), core)) {
    is_named |= is_name(before);
    if (!is_named && (before.label == application || before.label == offer || before.label == function))
      phrase.start = before.end;
  }
  for (int t = phrase.start + 1; t <= core->start; ++t) {
    if (title.tokens[t].joint == Joint::comma || title.tokens[t].joint == Joint::edge) phrase.start = t;
  }
  for (const Segment& after : std::span(core + 1, segments.end())) {
    if (!is_name(after) || after.start != phrase.end || divides(title.tokens[after.start].joint)) break;
    phrase.end = after.end;
  }
  return phrase;
}

}  // namespace facetry::tagging

#include "tagging/title_parser.h"

#include <algorithm>
#include <boost/unordered/unordered_flat_set.hpp>

namespace facetry::tagging {
namespace {

constexpr float kLeastChance = 0.1F;
constexpr float kWeightOfARewording = 8;  // For each word.

/// Nouns that do not say what a product is.
bool says_little(std::string_view noun) {
  static const boost::unordered_flat_set<std::string_view> nouns{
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

}  // namespace

Parse TitleParser::parse(const Line& title, const Usage& usage, Clues& clues) {
  usage.add_clues(title, *book_, clues);
  Factors factors = scorer_.factors(title, clues);
  const Lattice lattice = scorer_.lattice(factors);
  if (!lattice.is_possible()) return {{}, RoleTable(title.size(), kTitleLabels, 0)};
  std::vector<Segment> segments = segments_of(lattice, title, *book_);

  const auto product = std::ranges::find(segments, product_category, &Segment::label);
  bool is_reworded = false;
  for (const Segment& run :
       product == segments.end() ? std::vector<Segment>() : usage.reworded(title, product->end - 1, *book_)) {
    if (lattice.chances().inside(run.start)[application] > 0.9F) continue;
    is_reworded = true;
    for (int t = run.start; t < run.end; ++t) factors.inside(t)[application] *= kWeightOfARewording;
  }
  if (!is_reworded) return {std::move(segments), lattice.chances()};
  const Lattice again = scorer_.lattice(std::move(factors));
  return {segments_of(again, title, *book_), again.chances()};
}

std::optional<Segment> central_phrase_of(const Line& title, std::span<const Segment> segments) {
  const auto is_name = [](const Segment& segment) { return segment.label <= model; };
  auto core = std::ranges::find_if(
      segments, [](const Segment& one) { return one.label == product_category && one.chance > 0.4F; });
  if (core == segments.end()) core = std::ranges::find_if(segments, is_name);
  if (core == segments.end()) return std::nullopt;

  const auto is_apart = [](const Segment& segment) {
    return segment.label == application || segment.label == offer || segment.label == function;
  };
  Segment phrase{0, core->end, central_phrase, core->chance};
  for (const Segment& before : std::span(segments.begin(), core)) {
    if (is_apart(before)) phrase.start = before.end;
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

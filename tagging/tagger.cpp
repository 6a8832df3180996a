#include "tagging/tagger.h"

#include <algorithm>

#include "catalog/contact_details.h"
#include "keywords/code_points.h"
#include "tagging/evidence.h"
#include "tagging/reading.h"

namespace facetry::tagging {
namespace {

constexpr float kLeastValue = 0.1F;
constexpr float kChanceOfAnyMatch = 0.35F;
constexpr float kTrustInATwin = 0.7F;

/// A CRF that has seen only automatic labels is too sure of itself.
constexpr float kAutomaticCaution = 2;

/// In lower case and in the singular.
std::string base_form(const Line& line, const Segment& segment, const WordBook& book) {
  std::string form;
  for (int t = segment.start; t < segment.end; ++t) {
    const Joint joint = line.tokens[t].joint;
    if (t > segment.start && joint < Joint::unspaced) form += joint == Joint::hyphen ? '-' : ' ';
    const Word& word = book.vocabulary()[line.words[t]];
    form += t + 1 == segment.end ? word.key : word.text;
  }
  return form;
}

/// No other words are its brand.
void put_own_brand(const Line& title, const Line& own_brand, std::vector<Segment>& structure) {
  std::erase_if(structure, [](const Segment& one) { return one.label == brand; });
  const auto found = std::ranges::search(title.words, own_brand.words);
  if (found.empty()) return;
  const Segment segment{static_cast<int>(found.begin() - title.words.begin()),
                        static_cast<int>(found.end() - title.words.begin()), brand};
  std::erase_if(structure, [&](const Segment& one) { return one.overlaps(segment); });
  structure.insert(std::ranges::upper_bound(structure, segment.start, {}, &Segment::start), segment);
}

}  // namespace

const Mention* Tagged::surest(TitleType type) const {
  const Mention* best = nullptr;
  for (const Mention& mention : mentions) {
    if (mention.is(type) && (best == nullptr || mention.segment.chance > best->segment.chance))
      best = &mention;
  }
  return best;
}

bool Tagged::is_accessory() const {
  constexpr float kLikelyFit = 0.6F;
  const Mention* product = surest(product_category);
  const Mention* fitted = surest(application);
  if (product != nullptr)
    return (fitted != nullptr && fitted->segment.chance > kLikelyFit) ||
           tagging::is_accessory(product->value);
  return !lines.empty() && tagging::is_accessory(fold(lines.front().tokens.back().in(lines.front().field)));
}

Tagger::Tagger(const CategoryModel& model, TitleParser& parser, WordBook& book, const TaggerOptions& options)
    : model_(&model),
      parser_(&parser),
      book_(&book),
      options_(options),
      dictionary_(model.phrases, book),
      scorer_(model.crf, book),
      twins_(twins_of(model.types)),
      has_rejections_(std::ranges::count(model.phrases, 0.0F, &KnownPhrase::score) > 0) {}

std::vector<Segment> Tagger::values_in(const Line& line, const Parse& parse, Clues clues) {
  if (model_->types.empty()) return {};
  std::vector<Segment> matches = dictionary_.matches(line, *book_);
  settle_senses(matches, parse, twins_);
  dictionary_.add_clues(line, matches, *book_, clues);
  Factors factors = scorer_.factors(line, clues);
  std::vector<Segment> values = scorer_.lattice(std::move(factors)).segments(kLeastValue);
  settle_senses(values, parse, twins_);
  for (Segment& value : model_->is_labelled ? std::span<Segment>() : values) {
    value.chance = std::pow(value.chance, kAutomaticCaution);
    // Selling talk stands wherever values do.
    if (line.is_title && dictionary_.find(line, value, *book_) == nullptr)
      value.chance *= 1 - parse.chances.inside(value.start)[offer];
  }
  std::erase_if(values, [&](const Segment& one) {
    return one.chance < std::min(options_.min_confidence, kChanceOfAnyMatch);
  });
  // However strange its context, a known value that nothing else claims is worth a mention.
  for (const Segment& match : model_->is_labelled ? std::vector<Segment>() : longest_matches(matches))
    values.push_back({match.start, match.end, match.label, kChanceOfAnyMatch});
  return without_overlaps(std::move(values));
}

/// What people have rejected for one of their types must not come back under the built-in type of the same
/// meaning. A phrase that is no value of any type may still be selling talk, or say what the product is.
bool Tagger::is_rejected(const Line& line, const Segment& built_in) const {
  if (!has_rejections_) return false;
  const auto known_as = [&](int label) {
    return dictionary_.find(line, {built_in.start, built_in.end, label}, *book_);
  };
  const bool is_a_value = built_in.label <= TitleType::model || built_in.label == product_feature;
  const KnownPhrase* of_no_type = is_a_value ? known_as(kOutside) : nullptr;
  bool has_rejection = of_no_type != nullptr && of_no_type->score == 0;
  for (int label = 1; label < std::ssize(twins_); ++label) {
    const KnownPhrase* known = twins_[label] == built_in.label ? known_as(label) : nullptr;
    if (known != nullptr && known->score == 1) return false;
    has_rejection |= known != nullptr && known->score == 0;
  }
  return has_rejection;
}

/// A mention of a type that is both the taxonomy's and built in is written as both.
void Tagger::join_twins(std::vector<Segment>& values, std::vector<Segment>& structure) const {
  for (int label = 1; label < std::ssize(twins_); ++label) {
    if (!twins_[label]) continue;
    const auto value = std::ranges::find(values, label, &Segment::label);
    const auto built_in = std::ranges::find(structure, *twins_[label], &Segment::label);
    if (value == values.end()) {
      if (built_in == structure.end() ||
          std::ranges::any_of(values, [&](const Segment& one) { return one.overlaps(*built_in); }))
        continue;
      values.insert(std::ranges::upper_bound(values, built_in->start, {}, &Segment::start),
                    {built_in->start, built_in->end, label, built_in->chance * kTrustInATwin});
    } else if (built_in == structure.end() ||
               (!built_in->overlaps(*value) && built_in->chance < value->chance)) {
      std::erase_if(structure, [&](const Segment& one) { return one.overlaps(*value); });
      structure.insert(std::ranges::upper_bound(structure, value->start, {}, &Segment::start),
                       {value->start, value->end, *twins_[label], value->chance});
    }
  }
}

std::string Tagger::spelling_of(const Line& line, const Segment& segment) const {
  const auto commonest = model_->spellings.find(book_->hash(line, segment));
  return commonest == model_->spellings.end() ? std::string(line.text(segment)) : commonest->second;
}

void Tagger::add_value(Tagged& tagged, int line, Segment segment) const {
  const Line& text = tagged.lines[line];
  const auto& [type, policy] = model_->types[segment.label - 1];
  const KnownPhrase* known = dictionary_.find(text, segment, *book_);
  if (known != nullptr) segment.chance *= known->score;
  if (known == nullptr &&
      (policy == Policy::closed ||
       (policy == Policy::numeric && std::ranges::none_of(text.text(segment), is_ascii_digit))))
    return;
  if (segment.chance == 0 || segment.chance < options_.min_confidence) return;
  tagged.mentions.push_back({type, known != nullptr ? known->value : spelling_of(text, segment),
                             text.text(segment), line, segment});
}

void Tagger::add_built_in(Tagged& tagged, int line, const Segment& segment) const {
  const Line& text = tagged.lines[line];
  const std::string_view type = kTitleTypeNames[segment.label];
  const auto twin = std::ranges::find_if(tagged.mentions, [&](const Mention& one) {
    return !one.is_built_in && twins_[one.segment.label] == segment.label && one.line == line &&
           one.segment.overlaps(segment);
  });
  if (twin != tagged.mentions.end() && twin->type == type) {
    twin->is_built_in = true;
    twin->segment.label = segment.label;
    return;
  }
  std::string value;
  if (segment.label == product_category) {
    value = base_form(text, segment, *book_);
  } else {
    value = twin != tagged.mentions.end() && twin->text == text.text(segment) ? twin->value
                                                                              : spelling_of(text, segment);
  }
  tagged.mentions.push_back({type, std::move(value), text.text(segment), line, segment, true});
}

Tagged Tagger::tag(const Listing& listing) {
  Tagged tagged{book_->read(listing.title), {}};
  if (!model_->types.empty())
    std::ranges::move(book_->read(listing.description, false), std::back_inserter(tagged.lines));
  if (std::vector<Line> own = book_->read(listing.brand);
      !own.empty() && !is_rejected(own.front(), {0, own.front().size(), brand}))
    tagged.own_brand = std::move(own.front());
  tagged.mentions.reserve(24);
  for (int line = 0; line < std::ssize(tagged.lines); ++line) {
    const Line& text = tagged.lines[line];
    auto [parse, clues] = read_line(text, model_->usage, *parser_, *book_);
    std::vector<Segment> values = values_in(text, parse, std::move(clues));
    std::vector<Segment>& structure = parse.segments;
    std::erase_if(structure, [&](const Segment& one) { return one.chance < options_.min_confidence; });
    if (text.is_title && tagged.own_brand) put_own_brand(text, *tagged.own_brand, structure);
    if (text.is_title) join_twins(values, structure);
    std::erase_if(structure, [&](const Segment& one) { return is_rejected(text, one); });
    if (const auto central = central_phrase_of(text, structure); central && line == 0)
      structure.push_back(*central);
    for (const Segment& value : values) add_value(tagged, line, value);
    for (const Segment& segment : structure) add_built_in(tagged, line, segment);
  }
  std::erase_if(tagged.mentions, [](const Mention& mention) { return holds_mask(mention.text); });
  return tagged;
}

}  // namespace facetry::tagging

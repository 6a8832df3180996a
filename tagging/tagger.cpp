#include "tagging/tagger.h"

#include <algorithm>

#include "io/feed/contact_details.h"
#include "keywords/words/code_points.h"
#include "tagging/titles/reading.h"
#include "tagging/training/evidence.h"

namespace facetry {
namespace {

constexpr float kLeastValueProbability = 0.1F;
constexpr float kProbabilityOfAnyMatch = 0.35F;
constexpr float kTrustInAnAlias = 0.7F;

/// A CRF that has seen only automatic labels is overconfident, so its probabilities are raised to this power.
constexpr float kAutomaticCaution = 2;

/// Returns the segment's text in lower case, with its last word in the singular.
std::string base_form(const Line& line, const Segment& segment, const WordFeatureCache& word_cache) {
  std::string form;
  for (int t = segment.start; t < segment.end; ++t) {
    const TokenBoundary boundary = line.tokens[t].boundary;
    if (t > segment.start && boundary < TokenBoundary::unspaced)
      form += boundary == TokenBoundary::hyphen ? '-' : ' ';
    const Word& word = word_cache.vocabulary()[line.words[t]];
    form += t + 1 == segment.end ? word.key : word.text;
  }
  return form;
}

/// Makes the listing's brand field the only brand in the title's structure, if the title has its words, and
/// otherwise leaves the structure without a brand.
void put_own_brand(const Line& title, const Line& own_brand, std::vector<Segment>& structure) {
  std::erase_if(structure, [](const Segment& one) { return is_a(one, TitleType::brand); });
  const auto found = std::ranges::search(title.words, own_brand.words);
  if (found.empty()) return;
  const Segment segment{static_cast<int>(found.begin() - title.words.begin()),
                        static_cast<int>(found.end() - title.words.begin()), title_label(TitleType::brand)};
  std::erase_if(structure, [&](const Segment& one) { return one.overlaps(segment); });
  structure.insert(std::ranges::upper_bound(structure, segment.start, {}, &Segment::start), segment);
}

}  // namespace

const Mention* Tagged::surest(TitleType type) const {
  const Mention* best = nullptr;
  for (const Mention& mention : mentions) {
    if (mention.is(type) && (best == nullptr || mention.segment.probability > best->segment.probability))
      best = &mention;
  }
  return best;
}

bool Tagged::is_accessory() const {
  constexpr float kLikelyFit = 0.6F;
  const Mention* product = surest(TitleType::product_category);
  const Mention* fitted = surest(TitleType::application);
  if (product != nullptr) {
    const bool fits_another = fitted != nullptr && fitted->segment.probability > kLikelyFit;
    return fits_another || is_accessory_noun(product->value);
  }
  if (lines.empty()) return false;
  const Line& title = lines.front();
  return is_accessory_noun(fold(title.tokens.back().in(title.field)));
}

Tagger::Tagger(const CategoryModel& model, TitleParser& parser, WordFeatureCache& word_cache,
               const TaggerOptions& options)
    : model_(&model),
      parser_(&parser),
      word_cache_(&word_cache),
      options_(options),
      dictionary_(model.phrases, word_cache),
      scorer_(model.crf, word_cache),
      aliases_(aliases_of(model.types)),
      has_rejections_(std::ranges::count(model.phrases, 0.0F, &KnownPhrase::score) > 0) {}

std::vector<Segment> Tagger::values_in(const Line& line, const Parse& parse, TokenFeatures token_features) {
  if (model_->types.empty()) return {};
  std::vector<Segment> matches = dictionary_.matches(line, *word_cache_);
  settle_senses(matches, parse, aliases_);
  dictionary_.add_token_features(line, matches, *word_cache_, token_features);
  Factors factors = scorer_.factors(line, token_features);
  std::vector<Segment> values = scorer_.lattice(std::move(factors)).segments(kLeastValueProbability);
  settle_senses(values, parse, aliases_);
  for (Segment& value : model_->is_labelled ? std::span<Segment>() : values) {
    value.probability = std::pow(value.probability, kAutomaticCaution);
    // Selling talk stands in the same places as values do, so an unknown value loses the probability that it
    // is selling talk.
    if (line.is_title && dictionary_.find(line, value, *word_cache_) == nullptr)
      value.probability *= 1 - parse.probabilities.inside(value.start)[title_label(TitleType::offer)];
  }
  std::erase_if(values, [&](const Segment& one) {
    return one.probability < std::min(options_.min_confidence, kProbabilityOfAnyMatch);
  });
  // However strange its context, a known value that nothing else claims is worth a mention.
  for (const Segment& match : model_->is_labelled ? std::vector<Segment>() : longest_matches(matches))
    values.push_back({match.start, match.end, match.label, kProbabilityOfAnyMatch});
  return without_overlaps(std::move(values));
}

/// Whether the taxonomy's type with this label means the same as the segment's built-in type.
bool Tagger::is_alias(int label, const Segment& built_in) const {
  return aliases_[label] && is_a(built_in, *aliases_[label]);
}

/// What people have rejected for one of their types must not come back under the built-in type of the same
/// meaning. A phrase that is no value of any type may still be selling talk, or say what the product is.
bool Tagger::is_rejected(const Line& line, const Segment& built_in) const {
  if (!has_rejections_) return false;
  const auto known_as = [&](int label) {
    return dictionary_.find(line, {built_in.start, built_in.end, label}, *word_cache_);
  };
  const bool is_a_value = is_name_label(built_in.label) || is_a(built_in, TitleType::product_feature);
  const KnownPhrase* of_no_type = is_a_value ? known_as(kOutside) : nullptr;
  bool has_rejection = of_no_type != nullptr && of_no_type->score == 0;
  for (int label = 1; label < std::ssize(aliases_); ++label) {
    const KnownPhrase* known = is_alias(label, built_in) ? known_as(label) : nullptr;
    if (known != nullptr && known->score == 1) return false;
    has_rejection |= known != nullptr && known->score == 0;
  }
  return has_rejection;
}

/// A mention of a type that is both the taxonomy's and built in is written as both.
void Tagger::join_aliases(std::vector<Segment>& values, std::vector<Segment>& structure) const {
  for (int label = 1; label < std::ssize(aliases_); ++label) {
    if (!aliases_[label]) continue;
    const int built_in_label = title_label(*aliases_[label]);
    const auto value = std::ranges::find(values, label, &Segment::label);
    const auto built_in = std::ranges::find(structure, built_in_label, &Segment::label);
    if (value == values.end()) {
      if (built_in == structure.end() ||
          std::ranges::any_of(values, [&](const Segment& one) { return one.overlaps(*built_in); }))
        continue;
      values.insert(std::ranges::upper_bound(values, built_in->start, {}, &Segment::start),
                    {built_in->start, built_in->end, label, built_in->probability * kTrustInAnAlias});
    } else if (built_in == structure.end() ||
               (!built_in->overlaps(*value) && built_in->probability < value->probability)) {
      std::erase_if(structure, [&](const Segment& one) { return one.overlaps(*value); });
      structure.insert(std::ranges::upper_bound(structure, value->start, {}, &Segment::start),
                       {value->start, value->end, built_in_label, value->probability});
    }
  }
}

std::string Tagger::spelling_of(const Line& line, const Segment& segment) const {
  const auto commonest = model_->spellings.find(word_cache_->hash(line, segment));
  return commonest == model_->spellings.end() ? std::string(line.text(segment)) : commonest->second;
}

void Tagger::add_value(Tagged& tagged, int line, Segment segment) const {
  const Line& text = tagged.lines[line];
  const auto& [type, policy] = model_->types[segment.label - 1];
  const KnownPhrase* known = dictionary_.find(text, segment, *word_cache_);
  if (known != nullptr) segment.probability *= known->score;
  const bool lacks_number =
      policy == Policy::numeric && std::ranges::none_of(text.text(segment), is_ascii_digit);
  if (known == nullptr && (policy == Policy::closed || lacks_number)) return;
  if (segment.probability == 0 || segment.probability < options_.min_confidence) return;
  tagged.mentions.push_back({type, known != nullptr ? known->value : spelling_of(text, segment),
                             text.text(segment), line, segment});
}

void Tagger::add_built_in(Tagged& tagged, int line, const Segment& segment) const {
  const Line& text = tagged.lines[line];
  const std::string_view type = kTitleTypeNames[segment.label];
  const auto alias = std::ranges::find_if(tagged.mentions, [&](const Mention& one) {
    return !one.is_built_in && is_alias(one.segment.label, segment) && one.line == line &&
           one.segment.overlaps(segment);
  });
  if (alias != tagged.mentions.end() && alias->type == type) {
    alias->is_built_in = true;
    alias->segment.label = segment.label;
    return;
  }
  std::string value;
  if (is_a(segment, TitleType::product_category)) {
    value = base_form(text, segment, *word_cache_);
  } else if (alias != tagged.mentions.end() && alias->text == text.text(segment)) {
    value = alias->value;
  } else {
    value = spelling_of(text, segment);
  }
  tagged.mentions.push_back({type, std::move(value), text.text(segment), line, segment, true});
}

Tagged Tagger::tag(const Listing& listing) {
  Tagged tagged{word_cache_->read(listing.title), {}};
  if (!model_->types.empty())
    std::ranges::move(word_cache_->read(listing.description, false), std::back_inserter(tagged.lines));
  if (std::vector<Line> own = word_cache_->read(listing.brand);
      !own.empty() && !is_rejected(own.front(), {0, own.front().size(), title_label(TitleType::brand)}))
    tagged.own_brand = std::move(own.front());
  tagged.mentions.reserve(24);
  for (int line = 0; line < std::ssize(tagged.lines); ++line) {
    const Line& text = tagged.lines[line];
    auto [parse, token_features] = read_line(text, model_->usage, *parser_, *word_cache_);
    std::vector<Segment> values = values_in(text, parse, std::move(token_features));
    std::vector<Segment>& structure = parse.segments;
    std::erase_if(structure, [&](const Segment& one) { return one.probability < options_.min_confidence; });
    if (text.is_title && tagged.own_brand) put_own_brand(text, *tagged.own_brand, structure);
    if (text.is_title) join_aliases(values, structure);
    std::erase_if(structure, [&](const Segment& one) { return is_rejected(text, one); });
    if (const auto central = central_phrase_of(text, structure); central && line == 0)
      structure.push_back(*central);
    for (const Segment& value : values) add_value(tagged, line, value);
    for (const Segment& segment : structure) add_built_in(tagged, line, segment);
  }
  std::erase_if(tagged.mentions, [](const Mention& mention) { return holds_mask(mention.text); });
  return tagged;
}

}  // namespace facetry

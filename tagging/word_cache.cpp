#include "tagging/word_cache.h"

#include <algorithm>

#include "keywords/words/code_points.h"
#include "keywords/words/word_forms.h"

namespace facetry {
namespace {

constexpr std::ptrdiff_t kLongestLine = 256;

/// Replaces each run of digits with a 0, so that `16.1` gives `0.0` and `g930f` gives `g0f`.
std::string digit_shape(std::string_view word) {
  std::string shape;
  for (const char c : word) {
    const char sign = is_ascii_digit(c) ? '0' : c;
    if (sign != '0' || !shape.ends_with('0')) shape += sign;
  }
  return shape;
}

int parts_of_speech(const Word& word) {
  int parts = 0;
  for (const int senses : word.senses) parts = 2 * parts + (senses > 0 ? 1 : 0);
  return parts;
}

WordTraits traits_of(const Word& word) {
  WordTraits traits{hash_of(word.key), hash_of(digit_shape(word.key)), 0, word.cue};
  if (word.has_digit) {
    traits.kind =
        feature("digits", word.is_number, word.is_number && word.text.size() == 4, word.text.size() > 4);
  } else if (traits.cue != Cue::none || word.function == Function::connector) {
    traits.kind = feature("connector", traits.cue);
  } else if (word.unit) {
    traits.kind = feature("unit");
  } else {
    const int nouns = word.senses_as(PartOfSpeech::noun);
    traits.kind =
        feature("word", word.in_dictionary(), nouns > 0, word.senses_as(PartOfSpeech::adjective) > nouns / 2,
                has_participle_ending(word.text));
  }
  return traits;
}

/// Returns the WordNet ancestors of the word's commonest adjective and noun senses, the nearest first.
std::vector<Feature> classes_of(const Word& word, const WordNet& wordnet) {
  std::vector<Feature> classes;
  for (const PartOfSpeech part : {PartOfSpeech::adjective, PartOfSpeech::noun}) {
    if (word.senses_as(part) == 0) continue;
    for (const SynsetId id : wordnet.ancestry(wordnet.senses(word.key, part).front()))
      classes.push_back(feature("class", id.part, id.offset));
  }
  return classes;
}

}  // namespace

std::string_view Line::text(const Segment& segment) const {
  const std::uint32_t begin = tokens[segment.start].begin;
  const std::string_view bare = field.substr(begin, tokens[segment.end - 1].end - begin);
  const std::string_view longer = field.substr(begin, bare.size() + 1);
  const bool closes = (longer.ends_with(')') && bare.find('(') != std::string_view::npos) ||
                      (longer.ends_with(']') && bare.find('[') != std::string_view::npos);
  return closes ? longer : bare;
}

std::vector<Line> WordFeatureCache::read(std::string_view field, bool is_title) {
  const std::vector<Token> tokens = tokenize(field);
  std::vector<Line> lines;
  for (auto start = tokens.begin(), end = start; start != tokens.end(); start = end) {
    end = start + std::min(kLongestLine, tokens.end() - start);
    if (!is_title) end = std::ranges::find(start + 1, end, TokenBoundary::edge, &Token::boundary);
    lines.push_back({field, is_title, {start, end}, vocabulary_.add(field, {start, end})});
  }
  while (std::ssize(traits_) < vocabulary_.size())
    traits_.push_back(traits_of(vocabulary_[static_cast<WordId>(traits_.size())]));
  return lines;
}

WordFeatureCache::Description WordFeatureCache::describe(WordId id) const {
  const Word& word = vocabulary_[id];
  const WordTraits& traits = traits_[id];
  const std::string_view text = word.text;
  const auto suffix = [&](std::size_t size) {
    return hash_of(text.substr(text.size() - std::min(size, text.size())));
  };
  Description description;

  std::vector<Feature> far{traits.form, traits.kind};
  std::vector<Feature> near = far;
  near.push_back(
      feature("shape", hash_of(letter_digit_shape(text)), word.has_digit ? 0 : parts_of_speech(word)));
  if (word.unit) near.push_back(feature("measures", hash_of(word.unit->quantity)));
  std::vector<Feature> own{
      feature("text", hash_of(text)),
      feature("prefix", hash_of(text.substr(0, 3))),
      feature("suffix", suffix(2)),
      feature("long suffix", suffix(4)),
      feature("length", std::min<std::size_t>(text.size(), 9), word.has_digit, word.is_number),
      feature("inflected", word.key != text, traits.kind)};
  if (!word.has_digit) {
    const std::vector<Feature> classes = classes_of(word, lexicon_->wordnet);
    own.insert(own.end(), classes.begin(), classes.end());
    if (classes.size() > 4) near.push_back(feature("broad", classes[classes.size() - 5]));
  }
  if (!word.has_digit && lexicon_->pretrained) {
    const WordTable table = lexicon_->look_up(std::span(&word.text, 1));
    description.vector = table.vectors.row(0).normalized();
    near.push_back(feature("rarity", static_cast<int>(4 * table.rarity[0]), word.in_dictionary()));
  }
  own.insert(own.end(), near.begin(), near.end());

  const std::array by_distance{&own, &near, &far};
  for (int at = 0; at < kWindow; ++at) {
    for (const Feature one : *by_distance[std::abs(at - kReach)])
      description.features[at].push_back(feature("word", at, one));
  }
  return description;
}

}  // namespace facetry

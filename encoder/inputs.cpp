#include "encoder/inputs.h"

#include <absl/container/flat_hash_map.h>

#include <algorithm>

#include "base/parallel.h"
#include "base/text.h"
#include "keywords/words/code_points.h"
#include "keywords/words/word_forms.h"

namespace facetry {
namespace {

/// Vectors of this length have cells of about the size of the learnt embeddings' cells.
constexpr float kVectorLength = 10;
constexpr std::size_t kMostBytesHashed = 24;

int hashed(char kind, std::string_view text, int rows) {
  return static_cast<int>((hash_with(hash_of(text), kind) >> 16) % rows);
}

std::string level_of(float share) { return std::to_string(static_cast<int>(8 * share)); }

std::vector<int> word_features(const Word& word, const std::string& rarity, const WordNet& wordnet) {
  std::vector<int> features;
  const auto add = [&](char kind, std::string_view text) {
    features.push_back(hashed(kind, text, kWordFeatureRows));
  };
  std::string letters = ' ' + word.text.substr(0, kMostBytesHashed) + ' ';
  add('b', letters.substr(0, 3));
  std::ranges::replace_if(letters, is_ascii_digit, '0');
  add('w', letters);
  for (std::size_t i = 0; i + 3 <= letters.size(); ++i) add('3', letters.substr(i, 3));
  add('s', letter_digit_shape(word.text));
  add('l', std::to_string(letters.size()));
  add('r', rarity);
  if (word.unit) add('u', word.unit->quantity);
  std::string parts;
  for (const int senses : word.senses) parts += std::to_string(std::min(senses, 2));
  add('p', parts);
  for (const PartOfSpeech part : {PartOfSpeech::noun, PartOfSpeech::adjective}) {
    const std::vector<SynsetId> senses =
        word.senses_as(part) > 0 ? wordnet.senses(word.key, part) : std::vector<SynsetId>();
    if (senses.empty()) continue;
    for (const SynsetId above : wordnet.ancestry(senses.front())) add('c', std::to_string(above.offset));
  }
  return features;
}

std::array<int, 5> token_features(const Corpus& corpus, int token) {
  const Passage& passage = corpus.passage_at(token);
  const auto marks_before = [&](int next) -> std::string_view {
    if (next == passage.start || next == passage.end) return "\n";
    const std::uint32_t begin = corpus.tokens[next - 1].end;
    return trim(passage.field.substr(begin, corpus.tokens[next].begin - begin)).substr(0, 1);
  };
  constexpr int kBoundaries = index_of(TokenBoundary::glued) + 1;
  constexpr int kFirstMark = 2 * kBoundaries + index_of(Casing::upper) + 1;
  constexpr int kMarks = (kTokenFeatureRows - kFirstMark) / 2;
  return {index_of(corpus.tokens[token].boundary), kBoundaries + index_of(corpus.tokens[token + 1].boundary),
          2 * kBoundaries + index_of(corpus.tokens[token].casing),
          kFirstMark + hashed('m', marks_before(token), kMarks),
          kFirstMark + kMarks + hashed('m', marks_before(token + 1), kMarks)};
}

}  // namespace

EncoderInputs encoder_inputs(const Corpus& corpus, std::span<const int> passages, const EncoderTables& tables,
                             const WordNet& wordnet) {
  EncoderInputs inputs;
  absl::flat_hash_map<std::pair<WordId, std::string>, int> rows;
  std::vector<WordId> words;
  std::vector<std::string> folded;
  std::vector<std::string> accented;
  for (const int passage : passages) {
    std::vector<TokenInput>& tokens = inputs.passages.emplace_back();
    for (int token = corpus.passages[passage].start; token < corpus.passages[passage].end; ++token) {
      const WordId word = corpus.tokens[token].word;
      const auto [row, is_new] =
          rows.try_emplace({word, fold_keeping_accents(corpus.text({token, token + 1}))}, std::ssize(words));
      tokens.push_back({row->second, token_features(corpus, token)});
      if (!is_new) continue;
      words.push_back(word);
      folded.push_back(corpus.vocabulary[word].text);
      accented.push_back(row->first.second);
    }
  }

  WordTable english;
  WordTable multilingual;
  do_both([&] { english = tables.english->look_up(folded); },
          [&] { multilingual = tables.multilingual->look_up(accented); });
  inputs.vectors.resize(std::ssize(words), english.vectors.cols() + multilingual.vectors.cols());
  inputs.vectors << kVectorLength * unit_rows(std::move(english.vectors)),
      kVectorLength * unit_rows(std::move(multilingual.vectors));
  inputs.word_features.resize(words.size());
  for_each_block(static_cast<int>(words.size()), 512, [&](int first, int end) {
    for (int i = first; i < end; ++i) {
      const std::string rarity = level_of(english.rarity[i]) + level_of(multilingual.rarity[i]);
      inputs.word_features[i] = word_features(corpus.vocabulary[words[i]], rarity, wordnet);
    }
  });
  return inputs;
}

}  // namespace facetry

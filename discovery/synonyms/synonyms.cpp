#include "discovery/synonyms/synonyms.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "base/text.h"
#include "discovery/synonyms/spelling_matches.h"
#include "discovery/synonyms/spelling_probability.h"
#include "discovery/threshold.h"
#include "keywords/phrases/phrase.h"

namespace facetry {
namespace {

constexpr float kLikelySynonym = 0.5F;

/// How far to trust that `listings` sellers meant the value, and did not write these words by accident. The
/// more listings a category has, the more accidents.
float support_of(int listings, const Corpus& corpus) {
  const float accidents = std::clamp(static_cast<float>(corpus.listings) / 2500, 0.8F, 3.5F);
  const float ratio = accidents / static_cast<float>(listings);
  return 1 / (1 + ratio * ratio);
}

/// Returns a form in which `V-neck` and `v neck` are one spelling.
std::string without_punctuation(std::string_view text) {
  std::string words;
  for (const Token& token : tokenize(text)) words += comparable(token.in(text)) + ' ';
  return words;
}

std::string without_case(std::string_view text) {
  std::vector<std::string> words = split(text, ' ');
  for (std::string& word : words) word = comparable(word);
  return fmt::to_string(fmt::join(words, " "));
}

/// Tells whether the occurrence can count as a spelling. Known values also match across commas and inside
/// selling talk, and those matches cannot.
bool is_unbroken(Occurrence where, const Corpus& corpus) {
  const auto tokens = std::span(corpus.tokens).subspan(where.start, where.end - where.start);
  return std::ranges::none_of(tokens, &CorpusToken::blocked) &&
         std::ranges::none_of(tokens.subspan(1), divides, &CorpusToken::boundary);
}

/// Returns a phrase's likeliest match, discounted by its rivals: `bl` is less surely `black` where it may
/// also be `blue`.
SpellingMatch likeliest_match(std::span<const SpellingMatch> matches, const Vocabulary& vocabulary) {
  SpellingMatch best = *std::ranges::max_element(matches, {}, &SpellingMatch::probability);
  if (best.relation != Relation::abbreviation && best.relation != Relation::misspelling) return best;
  float rival = 0;
  for (const SpellingMatch& match : matches) {
    const bool is_other_value = vocabulary.hash(match.known->words) != vocabulary.hash(best.known->words);
    if (is_other_value && match.relation == best.relation) rival = std::max(rival, match.probability);
  }
  best.probability *= (1 - rival) / (1 - best.probability * rival);
  return best;
}

/// Gathers the rows of `synonyms.csv`, each question once.
class SynonymRows {
 public:
  SynonymRows(const Category& category, const Corpus& corpus) : category_(category), corpus_(corpus) {
    for (const AttributeType& type : category.types) {
      for (const KnownValue& value : type.values) {
        for (const std::string& text : listed_spellings(value)) listed_.insert(without_case(text));
      }
    }
  }

  /// Adds a row for each way in which sellers wrote the span and the taxonomy does not. `type_probability` is
  /// the link model's, which vouches for a spelling however rare it is.
  void add_spellings(int type, int value, const Span& span, float probability, float type_probability = 0) {
    std::vector<Occurrence> occurrences = span.occurrences;
    std::erase_if(occurrences, [&](Occurrence where) { return !is_unbroken(where, corpus_); });
    std::map<std::string, Span> by_words;
    for (const auto& [text, found] : spellings_of(occurrences, corpus_)) {
      if (listed_.contains(without_case(text))) continue;
      std::ranges::copy(found, std::back_inserter(by_words[without_punctuation(text)].occurrences));
    }
    for (const auto& [words, written] : by_words) {
      Phrase phrase = phrase_of(written, corpus_);
      const bool has_the_same_words = words == without_punctuation(text_of(type, value));
      const float support =
          has_the_same_words ? 1 : std::max(type_probability, support_of(phrase.listings, corpus_));
      add(type, value, std::move(phrase), probability * support);
    }
  }

  /// Adds a row for two known values that duplicate each other, each given with its span. The one that the
  /// taxonomy lists later is the synonym. The team may have meant to keep them apart, so the row is never
  /// confident.
  void add_duplicate(int type, std::pair<int, const Span*> one, std::pair<int, const Span*> other,
                     float probability) {
    if (one.first == other.first) return;
    if (other.first < one.first) std::swap(one, other);
    Span written = *other.second;
    if (one.second == other.second) {
      std::erase_if(written.occurrences, [&](Occurrence where) {
        return without_case(corpus_.text(where)) != without_case(text_of(type, other.first));
      });
    }
    Phrase phrase = written.occurrences.empty() ? Phrase() : phrase_of(written, corpus_);
    phrase.text = text_of(type, other.first);
    add(type, one.first, std::move(phrase), probability);
    for_a_person_.emplace(type, synonym_key(text_of(type, one.first), text_of(type, other.first)));
    if (one.second == other.second) sharing_a_key_.emplace(type, text_of(type, one.first));
  }

  [[nodiscard]] std::vector<ProposedSynonym> ranked(float precision) const {
    std::vector<std::pair<int, ProposedSynonym>> typed;
    typed.reserve(rows_.size());
    for (const auto& [question, row] : rows_) typed.emplace_back(question.first, row);
    const auto score_of = [](const auto& entry) { return entry.second.score; };
    std::ranges::stable_sort(typed, std::greater(), score_of);
    std::vector<ProposedSynonym*> eligible;
    std::vector<float> scores;
    for (auto& [type, row] : typed) {
      if (for_a_person_.contains({type, row.synonym.key}) || sharing_a_key_.contains({type, row.value}))
        continue;
      eligible.push_back(&row);
      scores.push_back(row.score);
    }
    const int confident = promised_count(scores, precision, corpus_.distinct_texts);
    for (ProposedSynonym* row : std::span(eligible).first(confident)) row->status = Status::confident;
    std::ranges::stable_sort(typed, {}, [](const auto& entry) { return entry.first; });
    std::vector<ProposedSynonym> rows;
    rows.reserve(typed.size());
    for (auto& [type, row] : typed) rows.push_back(std::move(row));
    return rows;
  }

 private:
  [[nodiscard]] const std::string& text_of(int type, int value) const {
    return category_.types[type].values[value].text;
  }

  void add(int type, int value, Phrase phrase, float score) {
    phrase.key = synonym_key(text_of(type, value), phrase.text);
    ProposedSynonym& row = rows_[{type, phrase.key}];
    if (score > row.score) row = {category_.types[type].name, text_of(type, value), std::move(phrase), score};
  }

  const Category& category_;
  const Corpus& corpus_;
  std::set<std::string> listed_;
  std::map<std::pair<int, std::string>, ProposedSynonym> rows_;  ///< By type and question.
  std::set<std::pair<int, std::string>> for_a_person_;           ///< The rows that pair two known values.
  /// The types and values whose key a later value shares, so that a new spelling may be of either.
  std::set<std::pair<int, std::string>> sharing_a_key_;
};

}  // namespace

std::string synonym_key(std::string_view value, std::string_view synonym) {
  return without_case(value) + '\n' + without_punctuation(synonym);
}

Synonyms find_synonyms(const Category& category, const CandidateGraph& graph, const Matrix& probabilities,
                       const WordNet& wordnet, float precision) {
  const Corpus& corpus = graph.candidates.corpus;
  const KnownSpellings known = find_known_spellings(category, corpus);
  SynonymRows rows(category, corpus);

  const float same_key_probability = spelling_probability({.relation = Relation::same_key});
  std::map<std::uint64_t, std::map<int, int>> first_value;  // By key and type.
  for (const auto& [span, type, value] : known.listed) {
    const Span& phrase = known.spans[span];
    const auto [first, is_first] = first_value[corpus.vocabulary.hash(phrase.words)].emplace(type, value);
    if (is_first) rows.add_spellings(type, value, phrase, same_key_probability);
    rows.add_duplicate(type, {first->second, &phrase}, {value, &phrase}, same_key_probability);
  }

  std::map<std::uint64_t, std::vector<SpellingMatch>> unlisted;
  for (const SpellingMatch& match : match_spellings(known, graph, probabilities, wordnet)) {
    const std::uint64_t key = corpus.vocabulary.hash(match.phrase->words);
    const auto listed = first_value.find(key);
    if (listed == first_value.end()) {
      unlisted[key].push_back(match);
    } else if (listed->second.contains(match.type) && match.probability >= kLikelySynonym) {
      const int known_value = first_value.at(corpus.vocabulary.hash(match.known->words)).at(match.type);
      const int other_value = listed->second.at(match.type);
      rows.add_duplicate(match.type, {known_value, match.known}, {other_value, match.phrase},
                         match.probability);
    }
  }

  Synonyms synonyms;
  for (const auto& [key, matches] : unlisted) {
    const SpellingMatch best = likeliest_match(matches, corpus.vocabulary);
    if (best.probability < kLikelySynonym) continue;
    rows.add_spellings(best.type, best.value, *best.phrase, best.probability,
                       best.node ? probabilities(*best.node, best.type) : 0);
    if (best.node) synonyms.nodes.push_back({*best.node, best.type, best.probability});
  }
  synonyms.rows = rows.ranked(precision);
  return synonyms;
}

}  // namespace facetry

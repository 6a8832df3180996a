#include "discovery/naming/wording_names.h"

#include <algorithm>
#include <map>

#include "keywords/phrases/pruning.h"
#include "keywords/words/code_points.h"

namespace facetry {
namespace {

// These are the weights of one member's votes for a name.
constexpr float kHeadVote = 1.1F;
constexpr float kInnerVote = 0.7F;
constexpr float kNeighbourOfAmountVote = 0.8F;
constexpr float kNeighbourVote =
    0.4F;  // The word beside an adjective is more often the product than a label.
constexpr float kUnitVote = 0.7F;
constexpr float kBrandVote = 0.9F;
constexpr float kCodeVote = 0.7F;

constexpr int kOccurrencesRead = 20;
/// The reach is far enough to pass an adjective, as in `10x optical zoom`.
constexpr int kNeighbourReach = 2;

/// The votes for each name.
using Votes = std::map<std::string, float>;

bool is_amount(const Word& word) { return is_ascii_digit(word.key[0]); }

/// Tells whether the span has letters that spell no word and then digits, as `D3300` and `C 720` do.
bool is_model_code(const Span& span, const Vocabulary& words) {
  const Word& first = words[span.words.front()];
  return !is_amount(first) && (!first.in_dictionary() || first.key.size() <= 2) &&
         std::ranges::any_of(span.words, [&](WordId word) { return words[word].has_digit; });
}

/// Tells whether the token is a noun that could name a type. A word that no dictionary has may be a noun of
/// another language. The words of the category's own name never count.
bool can_name(int token, const Candidates& candidates) {
  const Corpus& corpus = candidates.corpus;
  const Word& word = corpus.word_at(token);
  const auto is_word = [&](int dummy) {
    return corpus.vocabulary[candidates.spans[dummy].words[0]].key == word.key;
  };
  const bool is_noun =
      !word.in_dictionary() || word.senses_as(PartOfSpeech::noun) > word.senses_as(PartOfSpeech::adjective);
  return is_noun && !corpus.tokens[token].blocked && word.function == Function::content && !word.has_digit &&
         !word.unit && word.key.size() > 2 && std::ranges::none_of(candidates.dummies, is_word);
}

/// Only a plural is replaced by its key, because a key's spelling may be a rare one (`caffein`).
std::string singular_name(const Word& word) {
  return capitalised(word.text.ends_with('s') ? word.key : word.text);
}

/// Folding loses accents, so a word of another language is taken as written.
std::string noun_at(int token, const Corpus& corpus) {
  const Word& word = corpus.word_at(token);
  return word.in_dictionary() ? singular_name(word)
                              : capitalised(std::string(corpus.text({token, token + 1})));
}

Votes nouns_around(Occurrence where, const Candidates& candidates) {
  const Corpus& corpus = candidates.corpus;
  Votes votes;
  const auto vote = [&](int token, float worth) {
    if (can_name(token, candidates)) votes.try_emplace(noun_at(token, corpus), worth);
  };
  vote(where.end - 1, kHeadVote);
  for (int token = where.start; token < where.end - 1; ++token) vote(token, kInnerVote);
  const float beside = is_amount(corpus.word_at(where.start)) ? kNeighbourOfAmountVote : kNeighbourVote;
  for (int token = where.end; token < where.end + kNeighbourReach && !divides(corpus.tokens[token].boundary);
       ++token)
    vote(token, beside);
  // A label may be set off by a colon.
  if (where.start > corpus.passage_at(where.start).start) vote(where.start - 1, beside);
  return votes;
}

Votes votes_of(const Span& member, const Candidates& candidates) {
  const Vocabulary& words = candidates.corpus.vocabulary;
  Votes votes;
  const std::vector<Occurrence> occurrences = member.sample(kOccurrencesRead);
  for (const Occurrence where : occurrences) {
    for (const auto& [noun, worth] : nouns_around(where, candidates))
      votes[noun] += worth / static_cast<float>(occurrences.size());
  }
  if (const auto unit = unit_of(member, words)) votes[std::string(unit->quantity)] += kUnitVote;
  if (is_model_code(member, words)) {
    votes["Model"] += kCodeVote;
  } else if (is_brand_candidate(member, candidates.corpus)) {
    votes["Brand"] += kBrandVote;
  }
  return votes;
}

/// Tells whether many members count the English noun: `4 door` counts doors, but `1/10 scale` counts nothing.
bool is_counted(const std::string& noun, std::span<const Span* const> members, const Vocabulary& words) {
  const auto counts_it = [&](const Span* member) {
    const Word& last = words[member->words.back()];
    return member->words.size() == 2 && std::ranges::all_of(words[member->words[0]].key, is_ascii_digit) &&
           last.in_dictionary() && !last.unit && singular_name(last) == noun;
  };
  return 3 * std::ranges::count_if(members, counts_it) > std::ssize(members);
}

std::string plural_of(const std::string& noun) {
  if (noun.ends_with('s')) return noun;
  if (noun.ends_with('x') || noun.ends_with("ch") || noun.ends_with("sh")) return noun + "es";
  const bool ends_in_consonant_and_y = noun.ends_with('y') && noun.find_last_of("aeou") != noun.size() - 2;
  return ends_in_consonant_and_y ? noun.substr(0, noun.size() - 1) + "ies" : noun + 's';
}

}  // namespace

std::optional<Unit> unit_of(const Span& span, const Vocabulary& vocabulary) {
  const auto number = std::ranges::adjacent_find(
      span.words, [&](WordId a, WordId b) { return vocabulary[a].is_number && vocabulary[b].unit; });
  // In `8 M US` the letter is no metre.
  const bool ends_in_unit = vocabulary[span.words.back()].unit.has_value();
  return number != span.words.end() && ends_in_unit ? vocabulary[number[1]].unit : std::nullopt;
}

std::vector<NameCandidate> wording_names(std::span<const Span* const> members, const Candidates& candidates) {
  struct NameSupport {
    float worth = 0;
    int voters = 0;
  };
  std::map<std::string, NameSupport> supports;
  for (const Span* member : members) {
    for (const auto& [name, worth] : votes_of(*member, candidates)) {
      supports[name].worth += worth;
      ++supports[name].voters;
    }
  }
  std::vector<NameCandidate> ideas;
  for (const auto& [name, support] : supports) {
    if (support.voters < 2) continue;
    ideas.push_back({is_counted(name, members, candidates.corpus.vocabulary) ? plural_of(name) : name,
                     support.worth / static_cast<float>(members.size())});
  }
  return ideas;
}

}  // namespace facetry

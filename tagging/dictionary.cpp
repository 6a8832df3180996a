#include "tagging/dictionary.h"

#include <algorithm>
#include <tuple>

#include "base/text.h"
#include "keywords/spelling/quantity.h"

namespace facetry {
namespace {

/// Returns a hash that all ways to write the segment's quantity share, or 0 if the segment has no number.
Feature quantity_of(const Line& line, const Segment& segment, const WordFeatureCache& word_cache) {
  absl::InlinedVector<const Word*, 8> words;
  for (int t = segment.start; t < segment.end; ++t) words.push_back(&word_cache.vocabulary()[line.words[t]]);
  if (std::ranges::none_of(words, &Word::is_number)) return 0;
  return feature("quantity", segment.label, hash_of(quantity_key({words.data(), words.size()})));
}

bool has_separator(std::string_view phrase) {
  return phrase.find_first_of(",.:;!|/([-") != std::string_view::npos;
}

/// Ranks the values that share a key (`Rose`, `Rosé`; `<5 kg`, `>5 kg`) by how exactly a segment spells them.
/// A mark such as `<` may lie just outside the segment's tokens, so the text around them is read too.
auto closeness(const KnownPhrase& phrase, const Line& line, const Segment& segment) {
  constexpr std::uint32_t kReachOfMarks = 4;  // In bytes.
  const std::uint32_t begin = std::max(line.tokens[segment.start].begin, kReachOfMarks) - kReachOfMarks;
  const std::string_view around =
      line.field.substr(begin, line.tokens[segment.end - 1].end + kReachOfMarks - begin);
  const auto length_in = [](std::string_view text, std::string_view part) {
    return text.find(part) == std::string_view::npos ? 0 : part.size();
  };
  return std::tuple(length_in(lower_case(around), lower_case(phrase.text)), length_in(around, phrase.text),
                    length_in(comparable(around), comparable(phrase.text)));
}

}  // namespace

Dictionary::Dictionary(std::span<const KnownPhrase> phrases, WordFeatureCache& word_cache,
                       const std::vector<bool>& chosen) {
  for (std::size_t i = 0; i < phrases.size(); ++i) {
    if (!chosen.empty() && !chosen[i]) continue;
    const std::vector<Line> lines = word_cache.read(phrases[i].text);
    if (lines.size() == 1) add(phrases[i], lines.front(), word_cache);
  }
}

void Dictionary::add(const KnownPhrase& phrase, const Line& line, const WordFeatureCache& word_cache) {
  for (int end = 1; end < line.size(); ++end) phrases_.try_emplace(word_cache.hash(line, {0, end}));
  const Segment whole{0, line.size(), phrase.label};
  Homographs& alike = phrases_[word_cache.hash(line, whole)];
  if (const auto* first = std::ranges::find(alike, phrase.label, &KnownPhrase::label); first != alike.end()) {
    // Two of the team's own values stay apart, even if they share a key.
    if (phrase.score == 1 && phrase.value != (*first)->value) alike.push_back(&phrase);
    return;
  }
  alike.push_back(&phrase);
  if (phrase.score == 0) return;
  if (const Feature quantity = quantity_of(line, whole, word_cache); quantity != 0)
    quantities_.emplace(quantity, &phrase);
  for (int t = 0; t < line.size(); ++t) {
    auto& uses = words_[word_cache[line.words[t]].form];
    auto* use = std::ranges::find(uses, phrase.label, &WordUse::label);
    if (use == uses.end()) use = uses.insert(use, {phrase.label});
    ++use->count;
    use->opens |= t == 0;
    use->closes |= t + 1 == line.size();
  }
}

std::vector<Segment> Dictionary::matches(const Line& line, const WordFeatureCache& word_cache) const {
  const auto is_glued = [&](int t) {
    return t < line.size() && line.tokens[t].boundary == TokenBoundary::glued;
  };
  std::vector<Segment> found;
  for (int start = 0; start < line.size(); ++start) {
    PhraseHash hash;
    bool is_divided = false;
    for (int end = start + 1; !is_glued(start) && end <= line.size(); ++end) {
      hash.add(word_cache.vocabulary()[line.words[end - 1]]);
      is_divided |= end > start + 1 && divides(line.tokens[end - 1].boundary);
      const auto entry = phrases_.find(hash.value());
      // A lone word does not end the search, as `t shirt` may match `tshirt`.
      if (entry == phrases_.end() && end > start + 1) break;
      if (entry == phrases_.end() || is_glued(end)) continue;
      for (const KnownPhrase* phrase : entry->second) {
        const bool is_first = phrase == *std::ranges::find(entry->second, phrase->label, &KnownPhrase::label);
        const bool may_span_text = !is_divided || has_separator(phrase->text);
        if (is_first && phrase->score > 0 && may_span_text)
          found.push_back({start, end, phrase->label, phrase->score});
      }
    }
  }
  return found;
}

void Dictionary::add_token_features(const Line& line, std::span<const Segment> matches,
                                    const WordFeatureCache& word_cache, TokenFeatures& token_features) const {
  for (const Segment& match : matches) {
    const bool is_part = std::ranges::any_of(matches, [&](const Segment& other) {
      return other.start <= match.start && match.end <= other.end &&
             other.end - other.start > match.end - match.start;
    });
    const auto is_rival = [&](const Segment& other) {
      return other.start == match.start && other.end == match.end && other.label != match.label;
    };
    const auto is_second = [&](const Segment& other) {
      return !other.overlaps(match) && other.label == match.label;
    };
    if (std::ranges::any_of(matches, is_rival))
      token_features.push_back(
          {match.start,
           feature("sense", match.label, std::ranges::any_of(matches, is_second), match.start == 0)});
    for (int t = match.start; t < match.end; ++t) {
      const Feature place = feature("match", is_part, t == match.start, t + 1 == match.end);
      token_features.push_back({t, feature("of", place, match.label)});
      if (!is_part) token_features.push_back({t, place});
    }
  }
  for (int t = 0; t < line.size(); ++t) {
    const auto uses = words_.find(word_cache[line.words[t]].form);
    if (uses == words_.end()) {
      token_features.push_back({t, feature("in no value", word_cache[line.words[t]].kind)});
      continue;
    }
    const WordUse& commonest = *std::ranges::max_element(uses->second, {}, &WordUse::count);
    token_features.push_back(
        {t, feature("mostly in", commonest.label, std::min(commonest.count, 3), uses->second.size() == 1)});
    token_features.push_back(
        {t, feature("place in", commonest.opens, commonest.closes, commonest.count > 2)});
    for (const WordUse& use : uses->second) {
      if (&use != &commonest && 4 * use.count > commonest.count)
        token_features.push_back({t, feature("also in", use.label)});
    }
  }
}

const KnownPhrase* Dictionary::find(const Line& line, const Segment& segment,
                                    const WordFeatureCache& word_cache) const {
  if (const auto entry = phrases_.find(word_cache.hash(line, segment)); entry != phrases_.end()) {
    for (const int label : {segment.label, kOutside}) {
      const KnownPhrase* best = nullptr;
      for (const KnownPhrase* phrase : entry->second) {
        if (phrase->label == label &&
            (best == nullptr || closeness(*phrase, line, segment) > closeness(*best, line, segment)))
          best = phrase;
      }
      if (best != nullptr) return best;
    }
  }
  const auto same =
      quantities_.empty() ? quantities_.end() : quantities_.find(quantity_of(line, segment, word_cache));
  return same == quantities_.end() ? nullptr : same->second;
}

}  // namespace facetry

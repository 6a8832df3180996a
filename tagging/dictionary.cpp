#include "tagging/dictionary.h"

#include <algorithm>

#include "discovery/quantity.h"

namespace facetry::tagging {
namespace {

/// 0 unless it is a number and more.
Feature quantity_of(const Line& line, const Segment& segment, const WordBook& book) {
  boost::container::small_vector<const Word*, 8> words;
  for (int t = segment.start; t < segment.end; ++t) words.push_back(&book.vocabulary()[line.words[t]]);
  if (std::ranges::none_of(words, &Word::is_number)) return 0;
  return feature("quantity", segment.label, hash_of(quantity_key({words.data(), words.size()})));
}

}  // namespace

Dictionary::Dictionary(std::span<const KnownPhrase> phrases, WordBook& book,
                       const std::vector<bool>& chosen) {
  for (std::size_t i = 0; i < phrases.size(); ++i) {
    if (!chosen.empty() && !chosen[i]) continue;
    const std::vector<Line> lines = book.read(phrases[i].text);
    if (lines.size() == 1) add(phrases[i], lines.front(), book);
  }
}

void Dictionary::add(const KnownPhrase& phrase, const Line& line, const WordBook& book) {
  for (int end = 1; end < line.size(); ++end) phrases_.try_emplace(book.hash(line, {0, end}));
  const Segment whole{0, line.size(), phrase.label};
  Phrases& alike = phrases_[book.hash(line, whole)];
  if (std::ranges::count(alike, phrase.label, &KnownPhrase::label) > 0) return;
  alike.push_back(&phrase);
  if (phrase.score == 0) return;
  if (const Feature quantity = quantity_of(line, whole, book); quantity != 0)
    quantities_.emplace(quantity, &phrase);
  for (int t = 0; t < line.size(); ++t) {
    auto& uses = words_[book[line.words[t]].form];
    auto use = std::ranges::find(uses, phrase.label, &WordUse::label);
    if (use == uses.end()) use = uses.insert(use, {phrase.label});
    ++use->count;
    use->opens |= t == 0;
    use->closes |= t + 1 == line.size();
  }
}

std::vector<Segment> Dictionary::matches(const Line& line, const WordBook& book) const {
  const auto is_glued = [&](int t) { return t < line.size() && line.tokens[t].joint == Joint::glued; };
  std::vector<Segment> found;
  for (int start = 0; start < line.size(); ++start) {
    PhraseHash hash;
    bool is_divided = false;
    for (int end = start + 1; !is_glued(start) && end <= line.size(); ++end) {
      hash.add(book.vocabulary()[line.words[end - 1]]);
      is_divided |= end > start + 1 && divides(line.tokens[end - 1].joint);
      const auto entry = phrases_.find(hash.value());
      if (entry == phrases_.end() && end > start + 1) break;  // `t shirt` may yet be `tshirt`.
      if (entry == phrases_.end() || is_glued(end)) continue;
      for (const KnownPhrase* phrase : entry->second) {
        if (phrase->score > 0 &&
            (!is_divided || phrase->text.find_first_of(",.:;!|/([-") != std::string::npos))
          found.push_back({start, end, phrase->label, phrase->score});
      }
    }
  }
  return found;
}

void Dictionary::add_clues(const Line& line, std::span<const Segment> matches, const WordBook& book,
                           Clues& clues) const {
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
      clues.push_back({match.start, feature("sense", match.label, std::ranges::any_of(matches, is_second),
                                            match.start == 0)});
    for (int t = match.start; t < match.end; ++t) {
      const Feature place = feature("match", is_part, t == match.start, t + 1 == match.end);
      clues.push_back({t, feature("of", place, match.label)});
      if (!is_part) clues.push_back({t, place});
    }
  }
  for (int t = 0; t < line.size(); ++t) {
    const auto uses = words_.find(book[line.words[t]].form);
    if (uses == words_.end()) {
      clues.push_back({t, feature("in no value", book[line.words[t]].kind)});
      continue;
    }
    const WordUse& commonest = *std::ranges::max_element(uses->second, {}, &WordUse::count);
    clues.push_back(
        {t, feature("mostly in", commonest.label, std::min(commonest.count, 3), uses->second.size() == 1)});
    clues.push_back({t, feature("place in", commonest.opens, commonest.closes, commonest.count > 2)});
    for (const WordUse& use : uses->second) {
      if (&use != &commonest && 4 * use.count > commonest.count)
        clues.push_back({t, feature("also in", use.label)});
    }
  }
}

const KnownPhrase* Dictionary::find(const Line& line, const Segment& segment, const WordBook& book) const {
  if (const auto entry = phrases_.find(book.hash(line, segment)); entry != phrases_.end()) {
    for (const int label : {segment.label, kOutside}) {
      const auto phrase = std::ranges::find(entry->second, label, &KnownPhrase::label);
      if (phrase != entry->second.end()) return *phrase;
    }
  }
  const auto same =
      quantities_.empty() ? quantities_.end() : quantities_.find(quantity_of(line, segment, book));
  return same == quantities_.end() ? nullptr : same->second;
}

}  // namespace facetry::tagging

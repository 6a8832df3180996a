#include "tagging/dictionary.h"

#include <algorithm>
#include <tuple>

#include "catalog/text.h"
#include "discovery/quantity.h"

namespace facetry::tagging {
namespace {

/// 0 unless it is a number and more.
Feature quantity_of(const Line& line, const Segment& segment, const WordBook& book) {
  absl::InlinedVector<const Word*, 8> words;
  for (int t = segment.start; t < segment.end; ++t) words.push_back(&book.vocabulary()[line.words[t]]);
  if (std::ranges::none_of(words, &Word::is_number)) return 0;
  return feature("quantity", segment.label, hash_of(quantity_key({words.data(), words.size()})));
}

/// Ranks the values that share a key (`Rose`, `Rosé`; `<5 kg`, `>5 kg`) by how exactly a segment spells them.
/// Their marks may lie just outside its tokens.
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
  if (const auto first = std::ranges::find(alike, phrase.label, &KnownPhrase::label); first != alike.end()) {
    // Two of the team's own values stay apart, even if they share a key.
    if (phrase.score == 1 && phrase.value != (*first)->value) alike.push_back(&phrase);
    return;
  }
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
        const bool is_first = phrase == *std::ranges::find(entry->second, phrase->label, &KnownPhrase::label);
        if (is_first && phrase->score > 0 &&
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
      quantities_.empty() ? quantities_.end() : quantities_.find(quantity_of(line, segment, book));
  return same == quantities_.end() ? nullptr : same->second;
}

}  // namespace facetry::tagging

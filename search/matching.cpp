#include "search/matching.h"

#include <fmt/format.h>

#include <algorithm>

#include "facetry/input.h"

namespace facetry {
namespace {

/// Returns the postings of `next` that come just after one of `previous`.
std::vector<Posting> following(std::span<const Posting> previous, std::vector<Posting> next) {
  auto first = previous.begin();
  std::erase_if(next, [&](Posting& posting) {
    first = std::find_if(first, previous.end(), [&](Posting one) { return one.place >= posting.place; });
    for (auto one = first; one != previous.end() && one->place == posting.place; ++one) {
      if (static_cast<std::uint8_t>(one->position + 1) == posting.position) return false;
    }
    return true;
  });
  return next;
}

}  // namespace

QueryMatcher::QueryMatcher(const SearchQuery& query, const WordNet& wordnet)
    : query_(&query),
      least_percent_(static_cast<int>(std::lround(100 * query.min_confidence))),
      subtrees_(query.subtrees.begin(), query.subtrees.end()) {
  Vocabulary vocabulary(wordnet);
  const auto terms_of = [&](std::string_view field, std::string_view text) {
    std::vector<std::int64_t> terms;
    for (const WordId word : vocabulary.add(text))
      terms.push_back(term_of(field_key(field), hash_of(vocabulary[word].key)));
    return terms;
  };
  std::string free_text;
  for (const auto& [field, text] : query.conditions) {
    QueryPhrase phrase{terms_of(field, text), {}};
    if (field.empty()) {
      free_text += ' ' + text;
      continue;
    }
    if (phrase.terms.empty()) throw InputError(fmt::format("\"{}:\" needs a word after it.", field));
    // This field holds only the `case` of "phone case", so the whole phrase is sought in the title.
    if (field_key(field) == field_key(facet_name(Facet::product_category)) && phrase.terms.size() > 1) {
      phrases_.push_back({terms_of("", text), {}});
      phrase.terms = {phrase.terms.back()};
    }
    phrases_.push_back({phrase.terms, term_of(field_key(field), value_key(text)), least_percent_});
  }
  // The free text is read as a whole, since the `GB` of `64 GB` is a unit only after its number.
  const std::vector<std::int64_t> free_terms = terms_of("", free_text);
  auto next = free_terms.begin();
  for (const auto& [field, text] : query.conditions) {
    const auto words =
        std::min<std::ptrdiff_t>(field.empty() ? std::ssize(tokenize(text)) : 0, free_terms.end() - next);
    if (words > 0) phrases_.push_back({{next, next + words}, {}});
    next += words;
  }
  if (free_terms.size() > 1) phrases_.push_back({free_terms, {}, 0, false});
  // A query of only punctuation finds nothing.
  if (!free_text.empty() && phrases_.empty()) phrases_.push_back({{0}, {}});
}

std::vector<int> QueryMatcher::scores_of(const QueryPhrase& phrase, SegmentReader& segment) {
  std::vector<Posting> found = segment.postings(phrase.terms.front());
  for (const std::int64_t term : std::span(phrase.terms).subspan(1))
    found = following(found, segment.postings(term));
  if (phrase.whole_value) std::ranges::copy(segment.postings(*phrase.whole_value), std::back_inserter(found));
  std::vector<int> scores(segment.prices().size(), -1);
  for (const Posting posting : found) {
    if (posting.percent >= phrase.least_percent)
      scores[posting.place] = std::max<int>(scores[posting.place], posting.percent);
  }
  return scores;
}

void QueryMatcher::keep_chosen(std::vector<ListingMatch>& matches, Facet level,
                               SegmentReader& segment) const {
  const std::optional<Feature>& chosen = query_->chosen[index_of(level)];
  const bool is_restricted = level == Facet::category ? !subtrees_.empty() : chosen.has_value();
  if (matches.empty() || !is_restricted) return;
  const FacetColumn column = segment.facet(level);
  std::vector<bool> is_wanted;
  for (std::size_t code = 0; code < column.keys.size(); ++code) {
    const auto holds_it = [&](const CategoryPath& subtree) {
      return subtree.contains(CategoryPath(column.names[code]));
    };
    is_wanted.push_back(level == Facet::category ? std::ranges::all_of(subtrees_, holds_it)
                                                 : column.keys[code] == chosen);
  }
  std::erase_if(matches,
                [&](ListingMatch match) { return !is_wanted[code_of(column.choices[match.place])]; });
}

std::vector<ListingMatch> QueryMatcher::matches_in(SegmentReader& segment) const {
  std::vector<ListingMatch> matches;
  matches.reserve(segment.prices().size());
  for (int place = 0; const float price : segment.prices()) {
    const bool is_too_cheap = query_->min_price && !(price >= static_cast<float>(*query_->min_price));
    const bool is_too_dear = query_->max_price && !(price <= static_cast<float>(*query_->max_price));
    if (!is_too_cheap && !is_too_dear) matches.push_back({place});
    ++place;
  }
  for (const Facet level : {Facet::category, Facet::product_category, Facet::brand, Facet::model})
    keep_chosen(matches, level, segment);
  for (const QueryPhrase& phrase : phrases_) {
    if (matches.empty()) break;
    const std::vector<int> scores = scores_of(phrase, segment);
    if (phrase.is_required)
      std::erase_if(matches, [&](ListingMatch match) { return scores[match.place] < 0; });
    for (ListingMatch& match : matches) match.score += std::max(scores[match.place], 0);
  }
  return matches;
}

}  // namespace facetry

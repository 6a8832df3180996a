#include "offers/terms.h"

#include <absl/container/flat_hash_set.h>
#include <algorithm>
#include <cmath>

#include "keywords/words/code_points.h"

namespace facetry {
namespace {

/// The weight of a word in each built-in type, by label.
constexpr std::array<float, kTitleLabels> kFieldWeights{0.4F, 0.5F, 1, 1.5F, 0.3F, 1, 0.4F, 0, 0};

constexpr int kModelLabel = title_label(TitleType::model);
constexpr float kWeightOfACode = 1.5F;
constexpr float kWeightOfAStem = 0.5F;
constexpr float kWeightOfALoneTerm = 0.5F;
constexpr std::size_t kShortestJoined = 5;

bool has_digit(std::string_view text) { return std::ranges::any_of(text, is_ascii_digit); }

bool looks_like_code(std::string_view text) {
  return text.size() >= 3 && has_digit(text) &&
         std::ranges::any_of(text, [](char c) { return c >= 'a' && c <= 'z'; });
}

/// Whether the text is a number of four or more digits that is not a year.
bool is_long_number(std::string_view text) {
  return text.size() >= 4 && std::ranges::all_of(text, is_ascii_digit) &&
         (text.size() > 4 || text < "1980" || text > "2040");
}

std::string without_marks(std::string text) {
  if (looks_like_code(text)) std::erase_if(text, [](char c) { return c == '-' || c == '/'; });
  return text;
}

class TermCounter {
 public:
  explicit TermCounter(std::span<const Offer> offers) {
    for (const Offer& offer : offers) {
      for (const OfferWord& word : offer.words) {
        if (!word.has_unit && looks_like_code(word.text)) codes_.insert(without_marks(word.text));
      }
    }
  }

  /// Counts an offer's terms, and returns them in the order of its title.
  std::vector<TermId> add(const Offer& offer) {
    std::vector<TermId> ids;
    for (std::span<const OfferWord> rest = offer.words; !rest.empty();) {
      const auto [text, length] = first_term(rest);
      const bool is_code =
          (length > 1 || !rest.front().has_unit) && (looks_like_code(text) || is_long_number(text));
      add_term(text, length > 1 ? kModelLabel : rest.front().type, is_code, 1, ids);
      // Sellers often leave off the letters that end a model number.
      const std::size_t stem = text.find_last_of("0123456789") + 1;
      if (is_code && stem >= 4) add_term(text.substr(0, stem) + '*', kModelLabel, false, kWeightOfAStem, ids);
      rest = rest.subspan(length);
    }
    for (const TermId id : ids) counts_[id].as_brand += terms_[id].text == offer.brand ? 1 : 0;
    return ids;
  }

  std::vector<OfferTerm> finish(std::size_t offers) && {
    for (std::size_t id = 0; id < terms_.size(); ++id) {
      OfferTerm& term = terms_[id];
      const TermCounts& counts = counts_[id];
      const auto uses = static_cast<float>(term.offers);
      const float rarity = std::pow(std::log(1 + static_cast<float>(offers + 10) / (uses + 3)), 1.5F);
      term.weight = rarity * counts.scale * (term.is_code ? kWeightOfACode : 1) * counts.field_weights /
                    uses * (term.offers == 1 ? kWeightOfALoneTerm : 1);
      term.is_brand = 2 * counts.as_brand > term.offers && !has_digit(term.text);
      const bool is_name_word =
          !has_digit(term.text) && term.text.size() > 1 && 5 * counts.as_name > term.offers;
      term.is_name = !term.is_brand && (term.is_code || is_name_word);
    }
    return std::move(terms_);
  }

 private:
  struct TermCounts {
    float field_weights = 0;
    int as_brand = 0;
    int as_name = 0;
    float scale = 1;
  };

  /// Returns the term that the words start with, and how many of them it takes.
  [[nodiscard]] std::pair<std::string, std::size_t> first_term(std::span<const OfferWord> words) const {
    std::pair<std::string, std::size_t> longest(without_marks(words.front().text), 1);
    std::string joined = longest.first;
    for (std::size_t i = 1; i < std::min<std::size_t>(words.size(), 4) && words[i].is_joined; ++i) {
      joined = without_marks(joined.append(words[i].text));
      if (joined.size() >= kShortestJoined && codes_.contains(joined)) longest = {joined, i + 1};
    }
    return longest;
  }

  void add_term(const std::string& text, int type, bool is_code, float scale, std::vector<TermId>& ids) {
    const auto [entry, is_new] = ids_.try_emplace(text, static_cast<TermId>(terms_.size()));
    if (is_new) {
      terms_.push_back({.text = text, .is_code = is_code});
      counts_.push_back({.scale = scale});
    }
    const TermId id = entry->second;
    if (std::ranges::count(ids, id) > 0) return;
    ids.push_back(id);
    ++terms_[id].offers;
    counts_[id].field_weights += kFieldWeights[type];
    counts_[id].as_name += is_name_or_application(type) ? 1 : 0;
  }

  absl::flat_hash_set<std::string> codes_;
  absl::flat_hash_map<std::string, TermId> ids_;
  std::vector<OfferTerm> terms_;
  std::vector<TermCounts> counts_;
};

}  // namespace

TermSets terms_of(std::span<const Offer> offers) {
  TermCounter counter(offers);
  TermSets sets;
  for (const Offer& offer : offers) sets.of_offer.push_back(counter.add(offer));
  sets.terms = std::move(counter).finish(offers.size());
  for (std::vector<TermId>& ids : sets.of_offer) {
    const auto first = [&](bool OfferTerm::*trait) {
      const auto found = std::ranges::find_if(ids, [&](TermId id) { return sets.terms[id].*trait; });
      return found == ids.end() ? -1 : *found;
    };
    sets.brands.push_back(first(&OfferTerm::is_brand));
    sets.lines.push_back(first(&OfferTerm::is_name));
    std::ranges::sort(ids);
  }
  return sets;
}

void reweigh(TermSets& sets, std::span<const int> groups) {
  std::vector<int> sizes(groups.size());
  absl::flat_hash_map<std::pair<int, TermId>, int> holders;
  for (std::size_t offer = 0; offer < groups.size(); ++offer) {
    ++sizes[groups[offer]];
    for (const TermId id : sets.of_offer[offer]) ++holders[{groups[offer], id}];
  }
  std::vector<float> repeats(sets.terms.size());
  std::vector<float> occasions(sets.terms.size());
  for (std::size_t offer = 0; offer < groups.size(); ++offer) {
    const int others = sizes[groups[offer]] - 1;
    if (others == 0) continue;
    for (const TermId id : sets.of_offer[offer]) {
      repeats[id] += static_cast<float>(holders[{groups[offer], id}] - 1) / static_cast<float>(others);
      ++occasions[id];
    }
  }
  constexpr float kUsualRate = 0.7F;
  constexpr float kPriorOccasions = 5;
  for (std::size_t id = 0; id < sets.terms.size(); ++id)
    sets.terms[id].weight *= (repeats[id] / kUsualRate + kPriorOccasions) / (occasions[id] + kPriorOccasions);
}

}  // namespace facetry

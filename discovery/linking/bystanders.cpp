#include "discovery/linking/bystanders.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "keywords/phrases/company.h"

namespace facetry {
namespace {

// These priors are the log odds that a node is a bystander, before its titles are read.
constexpr double kPriorOfAnyPhrase = -4;
constexpr double kPriorOfPraiseAsBrand = 2;

constexpr double kGreatestPenalty = 5;

/// Records which of one type's known values each title holds.
class TitlesOfType {
 public:
  TitlesOfType(const Candidates& nodes, int type) : corpus_(&nodes.corpus) {
    const auto seeds = std::ranges::equal_range(nodes.seeds, type, {}, &Seed::type);
    for (const Seed& seed : seeds) {
      for (const Occurrence where : nodes.spans[seed.span].occurrences) {
        if (!corpus_->passage_at(where.start).is_title) continue;
        held_[corpus_->tokens[where.start].passage].push_back({where, seed.value});
      }
    }
    double with_two = 0;
    for (const auto& [title, values] : held_) {
      ++titles_with_[values.front().value];
      const auto is_rival = [&](const Held& other) {
        return other.value != values.front().value && !overlap(other.where, values.front().where);
      };
      with_two += std::ranges::any_of(values, is_rival) ? 1 : 0;
    }
    rival_share_ = 2 * with_two / (static_cast<double>(held_.size()) + with_two + 1);
    titles_ = static_cast<double>(std::ranges::count_if(corpus_->passages, &Passage::is_title));
  }

  /// Counts the titles that the span shares with the type's values. The value that it meets most often is
  /// left out, because a product line or a second name rightly goes with one value.
  [[nodiscard]] Company company_of(const Span& span) const {
    Company company{.rival_share = rival_share_};
    std::map<int, double> shared_titles_by_value;
    for (int last = -1; const Occurrence where : span.occurrences) {
      const int title = corpus_->tokens[where.start].passage;
      if (!corpus_->passages[title].is_title || std::exchange(last, title) == title) continue;
      ++company.titles;
      const auto values = held_.find(title);
      if (values == held_.end()) continue;
      const auto apart =
          std::ranges::find_if(values->second, [&](const Held& one) { return !overlap(one.where, where); });
      if (apart == values->second.end()) continue;
      ++company.shared;
      ++shared_titles_by_value[apart->value];
    }
    double left_out = 0;
    if (!shared_titles_by_value.empty()) {
      const auto [value, count] =
          *std::ranges::max_element(shared_titles_by_value, {}, [](auto one) { return one.second; });
      company.titles -= count;
      company.shared -= count;
      left_out = titles_with_.contains(value) ? titles_with_.at(value) : 0;
    }
    company.usual_share = (static_cast<double>(held_.size()) - left_out) / std::max(titles_ - left_out, 1.0);
    return company;
  }

 private:
  struct Held {
    Occurrence where;
    int value = 0;
  };

  const Corpus* corpus_;
  std::map<int, std::vector<Held>> held_;  ///< By passage.
  std::map<int, double> titles_with_;      ///< How many titles have each value as their first.
  double rival_share_ = 0;
  double titles_ = 0;
};

/// Tells for each node whether it has only stop words and words of praise, of the sale or of condition.
std::vector<bool> made_of_praise(const Candidates& nodes) {
  const Vocabulary& vocabulary = nodes.corpus.vocabulary;
  std::set<std::string_view> listed;
  for (const WordList list : {WordList::praise, WordList::sale_words, WordList::condition})
    std::ranges::copy(vocabulary.languages().entries(list), std::inserter(listed, listed.end()));
  std::vector<bool> flags;
  flags.reserve(nodes.spans.size());
  for (const Span& span : nodes.spans) {
    flags.push_back(std::ranges::all_of(span.words, [&](WordId word) {
      return vocabulary[word].function != Function::content || listed.contains(vocabulary[word].text);
    }));
  }
  return flags;
}

}  // namespace

void penalise_bystanders(const Category& category, const Candidates& nodes, Matrix& probabilities) {
  const std::vector<bool> is_praise = made_of_praise(nodes);
  for (int type = 0; type < std::ssize(category.types); ++type) {
    const TitlesOfType titles(nodes, type);
    const bool is_brand = is_brand_type(category.types[type].name);
    for (int node = 0; node < nodes.size(); ++node) {
      const double probability = probabilities(node, type);
      if (probability == 0) continue;
      const double log_odds = titles.company_of(nodes.spans[node]).log_odds_of_bystander() +
                              (is_brand && is_praise[node] ? kPriorOfPraiseAsBrand : kPriorOfAnyPhrase);
      const double odds_against = 1 + std::exp(std::min(log_odds, kGreatestPenalty));
      probabilities(node, type) =
          static_cast<float>(probability / (probability + (1 - probability) * odds_against));
    }
  }
}

}  // namespace facetry

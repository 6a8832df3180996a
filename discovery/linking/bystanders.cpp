#include "discovery/linking/bystanders.h"

#include <absl/container/flat_hash_map.h>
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

constexpr double kGreatestLogOdds = 5;

constexpr int kReachOfACue = 4;
constexpr int kSampledCues = 50;

/// Records which of one type's members each title holds.
class TitlesOfType {
 public:
  TitlesOfType(const Candidates& nodes, std::span<const int> members) : corpus_(&nodes.corpus) {
    for (const int member : members) {
      for (const Occurrence where : nodes.spans[member].occurrences) {
        if (!corpus_->passage_at(where.start).is_title) continue;
        held_[corpus_->tokens[where.start].passage].push_back({where, member});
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
    int value = 0;  ///< The member's node.
  };

  const Corpus* corpus_;
  absl::flat_hash_map<int, std::vector<Held>> held_;  ///< By passage.
  std::map<int, double> titles_with_;                 ///< How many titles have each value as their first.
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

/// Tells whether a cue such as "for" or "fits" precedes the occurrence. Commas do not end the list of what a
/// product fits, but "by" and brackets do.
bool follows_a_fit(Occurrence where, const Corpus& corpus) {
  for (int token = where.start;
       token > where.start - kReachOfACue && corpus.tokens[token].boundary > TokenBoundary::separator;
       --token) {
    const Word& before = corpus.word_at(token - 1);
    if (before.cue == Cue::fit) return true;
    if (before.text == "by") break;
  }
  return false;
}

float share_after_a_fit(const Span& span, const Corpus& corpus) {
  const std::vector<Occurrence> sample = span.sample(kSampledCues);
  const auto fitted =
      std::ranges::count_if(sample, [&](Occurrence where) { return follows_a_fit(where, corpus); });
  return static_cast<float>(fitted) / static_cast<float>(std::max<std::size_t>(sample.size(), 1));
}

}  // namespace

void add_bystander_evidence(LinkEvidence& links, const Candidates& nodes, const TypeMembers& members) {
  const std::vector<bool> is_praise = made_of_praise(nodes);
  std::vector<TitlesOfType> titles;
  std::vector<bool> is_brand(members.size());
  for (int type = 0; type < std::ssize(members); ++type) {
    titles.emplace_back(nodes, members[type]);
    is_brand[type] = type < nodes.types() && is_brand_type(nodes.written_type_names[type]);
  }
  const auto add = [&](const char* name, auto feature) {
    links.features.add(name, Vector::NullaryExpr(std::ssize(links.nodes), [&](Eigen::Index link) {
                         return static_cast<float>(feature(links.nodes[link], links.types[link]));
                       }));
  };
  add("bystander", [&](int node, int type) {
    const double log_odds = titles[type].company_of(nodes.spans[node]).log_odds_of_bystander() +
                            (is_brand[type] && is_praise[node] ? kPriorOfPraiseAsBrand : kPriorOfAnyPhrase);
    return std::log1p(std::exp(std::min(log_odds, kGreatestLogOdds)));
  });
  add("praise", [&](int node, int /*type*/) -> bool { return is_praise[node]; });
  add("fitted_brand", [&](int node, int type) {
    return is_brand[type] ? share_after_a_fit(nodes.spans[node], nodes.corpus) : 0;
  });
}

}  // namespace facetry

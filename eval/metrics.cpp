#include "eval/metrics.h"

#include <algorithm>
#include <numeric>
#include <tuple>

namespace facetry {
namespace {

/// A taxonomist reads this many values of a type, and this many proposed types.
constexpr std::size_t kTop = 10;

constexpr std::size_t kSmallestType = 3;  // A type with fewer values left to find is not scored.

using PhraseSet = std::set<std::string>;

std::optional<double> mean_of(const std::vector<double>& values) {
  if (values.empty()) return std::nullopt;
  return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

double ratio(std::size_t part, std::size_t whole) {
  return static_cast<double>(part) / static_cast<double>(whole);
}

std::size_t count_in(const auto& phrases, const PhraseSet& wanted) {
  return std::ranges::count_if(phrases, [&](const std::string& phrase) { return wanted.contains(phrase); });
}

/// An answer key, less what the taxonomy already holds.
class Judge {
 public:
  Judge(const Category& category, const AnswerKey& answers) : answers_(answers) {
    for (const AttributeType& type : category.types) {
      known_types_.insert(type.name);
      for (const KnownValue& value : type.values) known_.insert(answer_form(value.text));
    }
    for (const auto& [type, values] : answers.values()) {
      std::ranges::copy_if(values, std::inserter(wanted_[type], wanted_[type].end()),
                           [&](const std::string& v) { return !skips(v); });
    }
  }

  [[nodiscard]] bool skips(const std::string& phrase) const {
    return known_.contains(phrase) || answers_.is_unsure(phrase);
  }

  [[nodiscard]] bool is_right(const std::string& type, const std::string& phrase) const {
    return wanted_.contains(type) && wanted_.at(type).contains(phrase);
  }

  /// Returns the phrase's spellings that the key judges. Each counts as a proposal of its own.
  [[nodiscard]] std::vector<std::string> judged_spellings(const Phrase& phrase) const {
    std::vector<std::string> forms{answer_form(phrase.text)};
    std::ranges::transform(phrase.variants, std::back_inserter(forms), answer_form);
    std::erase_if(forms, [&](const std::string& form) {
      return form.empty() || skips(form) || answers_.is_too_rare(form);
    });
    return forms;
  }

  [[nodiscard]] AnswerKey::ValuesByType scored_types(bool known) const {
    AnswerKey::ValuesByType types = wanted_;
    std::erase_if(types, [&](const auto& type) {
      return known_types_.contains(type.first) != known || type.second.size() < kSmallestType;
    });
    return types;
  }

 private:
  const AnswerKey& answers_;
  PhraseSet known_types_;
  PhraseSet known_;
  AnswerKey::ValuesByType wanted_;
};

double average_precision(std::span<const std::string> ranked, const PhraseSet& wanted) {
  double sum = 0;
  for (std::size_t i = 0, hits = 0; i < ranked.size(); ++i) {
    if (wanted.contains(ranked[i])) sum += ratio(++hits, i + 1);
  }
  return sum / static_cast<double>(wanted.size());
}

/// Matches each hidden type with one of the first clusters, best pairs first, and returns the mean F1.
std::optional<double> new_type_f1(std::span<const NewType> proposed, const Judge& judge) {
  const AnswerKey::ValuesByType hidden = judge.scored_types(false);
  std::vector<std::tuple<double, std::string, std::size_t>> pairs;
  for (std::size_t i = 0; i < std::min(proposed.size(), kTop); ++i) {
    PhraseSet cluster;
    for (const NewTypeMember& member : proposed[i].members) {
      for (std::string& form : judge.judged_spellings(member.phrase)) cluster.insert(std::move(form));
    }
    for (const auto& [type, wanted] : hidden)
      pairs.emplace_back(2 * ratio(count_in(cluster, wanted), cluster.size() + wanted.size()), type, i);
  }
  std::ranges::sort(pairs, std::greater());
  PhraseSet matched;
  std::set<std::size_t> taken;
  std::vector<double> scores(hidden.size());
  for (const auto& [f1, type, cluster] : pairs) {
    if (matched.contains(type) || !taken.insert(cluster).second) continue;
    scores[matched.size()] = f1;
    matched.insert(type);
  }
  return mean_of(scores);
}

}  // namespace

std::vector<ProposedValue> ranked_proposals(const Findings& findings) {
  std::vector<ProposedValue> rows = findings.values;
  for (const ProposedSynonym& row : findings.synonyms)
    rows.emplace_back(row.attribute_type, row.synonym, row.score, row.status);
  std::ranges::stable_sort(rows, std::greater(), &ProposedValue::score);
  return rows;
}

Scores score_findings(const Findings& findings, const Category& category, const AnswerKey& answers) {
  const Judge judge(category, answers);
  struct Ranking {
    std::vector<std::string> rows;
    std::vector<std::string> spellings;
    std::size_t confident_right = 0;
  };
  std::map<std::string, Ranking> rankings;
  PhraseSet placed;  // A value counts once, under its highest-scoring type.
  Scores scores;
  for (const ProposedValue& row : ranked_proposals(findings)) {
    Ranking& ranking = rankings[row.attribute_type];
    if (std::string form = answer_form(row.phrase.text); !judge.skips(form))
      ranking.rows.push_back(std::move(form));
    for (const std::string& form : judge.judged_spellings(row.phrase)) {
      if (!placed.insert(form).second) continue;
      ranking.spellings.push_back(form);
      if (row.status != Status::confident) continue;
      ++scores.confident;
      if (!judge.is_right(row.attribute_type, form)) continue;
      ++scores.confident_right;
      ++ranking.confident_right;
    }
  }
  std::vector<Scores> types;
  for (const auto& [type, wanted] : judge.scored_types(true)) {
    const Ranking& ranking = rankings[type];
    const std::size_t size = std::min(kTop, wanted.size());
    const auto first_rows = std::span(ranking.rows).first(std::min(size, ranking.rows.size()));
    const PhraseSet top(first_rows.begin(), first_rows.end());
    types.push_back({average_precision(ranking.spellings, wanted), ratio(count_in(top, wanted), size),
                     ratio(ranking.confident_right, wanted.size()), std::nullopt});
  }
  scores.new_type_f1 = new_type_f1(findings.new_types, judge);
  types.push_back(scores);
  return combine(types);
}

Scores combine(std::span<const Scores> categories) {
  Scores all;
  for (const auto share : {&Scores::value_map, &Scores::top_precision, &Scores::confident_recall,
                           &Scores::new_type_f1, &Scores::shortlist_recall}) {
    std::vector<double> values;
    for (const Scores& scores : categories) {
      if (const std::optional<double> value = scores.*share) values.push_back(*value);
    }
    all.*share = mean_of(values);
  }
  for (const Scores& scores : categories) {
    all.confident += scores.confident;
    all.confident_right += scores.confident_right;
  }
  return all;
}

}  // namespace facetry

#include "pages/overview.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <map>
#include <ranges>

#include "base/text.h"
#include "io/export/report_rows.h"
#include "pages/html.h"

namespace facetry {
namespace {

using nlohmann::json;

constexpr std::size_t kProposalsOfAType = 10;
constexpr std::size_t kSynonymsShown = 20;
constexpr int kScoreBins = 20;

double rounded(double number) { return std::round(number * 1000) / 1000; }

bool is_open(Status status) { return status != Status::accepted; }

/// Returns the number of values that the listings are expected to gain, in types of which they have none yet.
long expected_gain(const Findings& findings) {
  float gain = 0;
  for (const ProposedValue& row : findings.values) {
    if (is_open(row.status)) gain += row.score * static_cast<float>(row.coverage_gain);
  }
  for (const NewType& type : findings.new_types) {
    for (const auto& [phrase, score] : type.members)
      gain += type.score * score * static_cast<float>(phrase.listings);
  }
  return std::lround(gain);
}

json summary_of(const CategoryState& state, std::size_t conflicts) {
  const Findings& findings = state.findings;
  json coverage = json::array();
  for (const auto& [type, known, accepted, confident] : findings.coverage)
    coverage.push_back({{"type", type}, {"known", known}, {"accepted", accepted}, {"confident", confident}});
  return {{"name", state.name},
          {"listings", state.listings},
          {"gain", expected_gain(findings)},
          {"accepted", std::ranges::count(findings.values, Status::accepted, &ProposedValue::status)},
          {"confident", std::ranges::count(findings.values, Status::confident, &ProposedValue::status)},
          {"new_types", findings.new_types.size()},
          {"conflicts", conflicts},
          {"coverage", coverage}};
}

json top_proposals(const Findings& findings) {
  json rows = json::array();
  for (std::map<std::string, std::size_t> shown; const ProposedValue& row : findings.values) {
    if (!is_open(row.status) || ++shown[row.attribute_type] > kProposalsOfAType) continue;
    rows.push_back({{"type", row.attribute_type},
                    {"value", one_line(row.phrase.text)},
                    {"score", rounded(row.score)},
                    {"status", status_name(row.status)},
                    {"listings", row.phrase.listings},
                    {"example", one_line(row.phrase.example)}});
  }
  return rows;
}

json top_synonyms(std::vector<ProposedSynonym> synonyms) {
  std::erase_if(synonyms, [](const ProposedSynonym& row) { return !is_open(row.status); });
  std::ranges::stable_sort(synonyms, std::greater(), &ProposedSynonym::score);
  json rows = json::array();
  for (const ProposedSynonym& row : synonyms | std::views::take(kSynonymsShown))
    rows.push_back(
        {{"value", row.value}, {"synonym", one_line(row.synonym.text)}, {"score", rounded(row.score)}});
  return rows;
}

json proposed_types(const Findings& findings) {
  constexpr std::size_t kMembersWithoutATree = 12;
  json types = json::array();
  for (const NewType& type : findings.new_types) {
    json leaves = json::array();
    for (const NewTypeMember& member :
         type.members | std::views::take(type.tree.empty() ? kMembersWithoutATree : type.tree.size() + 1))
      leaves.push_back(one_line(member.phrase.text));
    json forks = json::array();
    for (const auto& [left, right, height] : type.tree) forks.push_back({left, right, rounded(height)});
    types.push_back({{"name", type.suggested_name},
                     {"score", rounded(type.score)},
                     {"size", type.members.size()},
                     {"leaves", leaves},
                     {"forks", forks}});
  }
  return types;
}

json score_histogram(const Findings& findings) {
  std::vector<int> counts(kScoreBins);
  json threshold;
  for (const ProposedValue& row : findings.values) {
    if (is_open(row.status)) ++counts[std::min(static_cast<int>(row.score * kScoreBins), kScoreBins - 1)];
    if (row.status == Status::confident && (threshold.is_null() || row.score < threshold))
      threshold = row.score;
  }
  return {{"counts", counts}, {"threshold", threshold}};
}

json value_map(const Findings& findings) {
  json points = json::array();
  for (const auto& [text, type, is_known, before, after] : findings.map) {
    points.push_back({{"value", one_line(text)},
                      {"type", type},
                      {"known", is_known},
                      {"before", {rounded(before[0]), rounded(before[1])}},
                      {"after", {rounded(after[0]), rounded(after[1])}}});
  }
  return points;
}

/// A round is a sheet, or a day on the review page.
json progress_by_round(std::span<const Answer> answers) {
  json rounds = json::array();
  for (std::map<std::string, std::size_t> places; const Answer& answer : answers) {
    if (answer.reply.verdict == Reply::Verdict::skip) continue;
    const auto [place, is_new] = places.try_emplace(answer.sheet, rounds.size());
    if (is_new) rounds.push_back({{"sheet", answer.sheet}, {"yes", 0}, {"no", 0}});
    json& count = rounds[place->second][answer.reply.verdict == Reply::Verdict::yes ? "yes" : "no"];
    count = count.get<int>() + 1;
  }
  return rounds;
}

}  // namespace

CategoryPage render_page(const CategoryState& state, std::span<const Answer> answers, std::size_t conflicts) {
  const Findings& findings = state.findings;
  const json overview{{"proposals", top_proposals(findings)},
                      {"new_types", proposed_types(findings)},
                      {"synonyms", top_synonyms(findings.synonyms)},
                      {"scores", score_histogram(findings)},
                      {"map", value_map(findings)},
                      {"rounds", progress_by_round(answers)},
                      {"notes", findings.notes}};
  return {summary_of(state, conflicts).dump(), packed(overview.dump())};
}

}  // namespace facetry

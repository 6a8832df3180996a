#include "discovery/linking/measures.h"

#include <algorithm>
#include <set>
#include <string_view>

namespace facetry {
namespace {

constexpr std::size_t kFewestTellingMembers = 3;

/// Returns what a number and its unit measure, or an empty text for any other span.
std::string_view measured_by(const Span& span, const Vocabulary& words) {
  const std::optional<Unit>& unit = words[span.words.back()].unit;
  if (span.words.size() != 2 || !words[span.words.front()].is_number || !unit) return {};
  // These quantities count as one, since one product is sold by weight and the next by volume or by the
  // piece.
  static const std::set<std::string_view> amounts{"Weight", "Volume", "Count", "Pack size"};
  return amounts.contains(unit->quantity) ? "Amount" : unit->quantity;
}

}  // namespace

void add_form_evidence(LinkColumns& columns, const Candidates& candidates, const TypeMembers& members) {
  const Vocabulary& words = candidates.corpus.vocabulary;
  const auto measure = [&](int node) { return measured_by(candidates.spans[node], words); };
  const auto has_digit = [&](int node) {
    return std::ranges::any_of(candidates.spans[node].words,
                               [&](WordId word) { return words[word].has_digit; });
  };
  Matrix odd_digit = Matrix::Zero(candidates.size(), std::ssize(members));
  Matrix odd_measure = odd_digit;
  for (int type = 0; type < std::ssize(members); ++type) {
    std::set<std::string_view> measures;
    for (const int member : members[type]) measures.insert(measure(member));
    const bool are_all_measurements = !measures.contains({});
    const bool is_wordy =
        members[type].size() >= kFewestTellingMembers && std::ranges::none_of(members[type], has_digit);
    for (int node = 0; node < candidates.size(); ++node) {
      if (is_wordy && has_digit(node)) odd_digit(node, type) = 1;
      const bool measures_another_thing = !measure(node).empty() && !measures.contains(measure(node));
      if (are_all_measurements && measures_another_thing) odd_measure(node, type) = 1;
    }
  }
  columns.add("odd_digit", odd_digit);
  columns.add("odd_measure", odd_measure);
}

std::vector<Cluster> split_by_measure(const std::vector<Cluster>& clusters, const Candidates& candidates) {
  std::vector<Cluster> parts;
  for (const Cluster& cluster : clusters) {
    const std::size_t first = parts.size();
    std::vector<std::string_view> measures;
    for (const ScoredNode member : cluster.members) {
      const std::string_view measure =
          measured_by(candidates.spans[member.node], candidates.corpus.vocabulary);
      if (!measure.empty() && std::ranges::count(measures, measure) == 0) measures.push_back(measure);
      const std::size_t part =
          first + (measure.empty() ? 0 : std::ranges::find(measures, measure) - measures.begin());
      if (part == parts.size())
        parts.push_back({{}, cluster.score * member.score / cluster.members.front().score});
      parts[part].members.push_back(member);
    }
  }
  std::erase_if(parts, [](const Cluster& part) { return part.members.size() < 2; });
  std::ranges::stable_sort(parts, std::greater(), &Cluster::score);
  return parts;
}

}  // namespace facetry

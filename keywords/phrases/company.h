#pragma once

#include <algorithm>
#include <cmath>

namespace facetry {

/// Counts how often a phrase shares a title with a value of some type. A product has one brand, so a brand
/// seldom shares a title with another, while selling talk occurs with any brand.
struct Company {
  double titles = 0;       ///< The titles that hold the phrase.
  double shared = 0;       ///< The titles that hold both the phrase and a value.
  double usual_share = 0;  ///< The share of all titles that hold a value.
  double rival_share = 0;  ///< The share of titles with one value that also hold another.

  /// Returns the log-likelihood ratio of the counts, between a phrase that is independent of the type and one
  /// that is itself a value of it.
  [[nodiscard]] double log_odds_of_bystander() const {
    constexpr double kGreatestShare = 0.9;
    constexpr double kLeastRivalry = 0.1;  // Even brands meet, as in `Sigma lens for Canon`.
    const double usual = std::min(usual_share, kGreatestShare);
    if (usual <= rival_share) return 0;
    const double rival = std::max(rival_share, kLeastRivalry * usual);
    return shared * std::log(usual / rival) + (titles - shared) * std::log((1 - usual) / (1 - rival));
  }
};

}  // namespace facetry

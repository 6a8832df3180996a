#pragma once

#include <algorithm>
#include <cmath>

namespace facetry {

/// How often a phrase shares a title with a value of some type. A product has one brand, so a brand seldom
/// does, while selling talk goes with any.
struct Company {
  double titles = 0;       ///< That hold the phrase.
  double shared = 0;       ///< Those of them that hold a value too.
  double usual_share = 0;  ///< Of all titles, the share that holds a value.
  double rival_share = 0;  ///< Of the titles that hold one value, the share that holds another.

  /// The log of how much likelier these counts are for a phrase that goes with any value than for a rival.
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

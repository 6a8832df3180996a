#include "encoder/segmentation.h"

#include <algorithm>
#include <cmath>

namespace facetry {

Matrix span_marginals(const Matrix& scores) {
  const Eigen::Index tokens = scores.rows();
  const auto widths_at = [&](Eigen::Index start) { return std::min(scores.cols(), tokens - start); };
  // `ratio[i]` is the summed odds of all segmentations from token i on, over those from token i + 1 on.
  // Ratios stay in range where the sums themselves would overflow.
  Eigen::ArrayXd ratio(tokens);
  Eigen::ArrayXXd share = Eigen::ArrayXXd::Zero(tokens, scores.cols());
  for (Eigen::Index start = tokens - 1; start >= 0; --start) {
    double skipped = 1;
    for (Eigen::Index width = 0; width < widths_at(start); ++width) {
      if (width > 0) skipped *= ratio[start + width];
      share(start, width) = std::exp(static_cast<double>(scores(start, width))) / skipped;
    }
    ratio[start] = 1 + share.row(start).sum();
  }

  // `reached[i]` is the probability that no span crosses the gap before token i.
  Eigen::ArrayXd reached = Eigen::ArrayXd::Zero(tokens + 1);
  reached[0] = 1;
  for (Eigen::Index start = 0; start < tokens; ++start) {
    share.row(start) *= reached[start] / ratio[start];
    reached[start + 1] += reached[start] / ratio[start];
    reached.segment(start + 1, widths_at(start)) += share.row(start).head(widths_at(start)).transpose();
  }
  return share.cast<float>().matrix();
}

}  // namespace facetry

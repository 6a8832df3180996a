#include "discovery/linking/link_columns.h"

#include <limits>

namespace facetry {
namespace {

/// Subtracts from each cell the best of the other cells in its row.
Matrix margins(Matrix scores) {
  if (scores.cols() < 2) return scores;
  for (auto row : scores.rowwise()) {
    Eigen::Index best = 0;
    const float first = row.maxCoeff(&best);
    row[best] = std::numeric_limits<float>::lowest();
    const float second = row.maxCoeff();
    row.array() -= first;
    row[best] = first - second;
  }
  return scores;
}

}  // namespace

void LinkColumns::add(const std::string& name, const Matrix& cells) {
  links_->features.add(name, Vector::NullaryExpr(std::ssize(links_->nodes), [&](Eigen::Index link) {
                         return cells(links_->nodes[link], links_->types[link]);
                       }));
}

void LinkColumns::add_compared(const std::string& name, const Matrix& cells) {
  add(name, cells);
  add(name + ".standard", standardised(cells));
  add(name + ".margin", margins(cells));
}

void LinkColumns::add_usual(const std::string& name, const Matrix& cells) {
  links_->features.add(name + ".usual", anchors_->usual(cells)(links_->types));
}

void LinkColumns::add_similarity(const std::string& name, const Matrix& alike) {
  const Matrix mean = anchors_->mean(alike);
  add_compared(name, mean);
  add_usual(name, mean);
  add(name + ".most", anchors_->most(alike));
}

}  // namespace facetry

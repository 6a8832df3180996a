#pragma once

#include <span>
#include <vector>

#include "base/matrix.h"

// A linear-chain CRF over IOB tags (Lafferty, McCallum & Pereira 2001). A path cuts the tokens into segments,
// and gives each a label. Its weight is the product of a factor for each token inside its label, one for
// each segment's first and last token, and one for each two labels that meet.
namespace facetry {

/// The label of the tokens between mentions.
inline constexpr int kOutside = 0;

/// The tokens [start, end).
struct Segment {
  int start = 0;
  int end = 0;
  int label = kOutside;
  float probability = 1;

  [[nodiscard]] bool overlaps(const Segment& other) const { return start < other.end && other.start < end; }
};

/// A number for each token, each label, and each of three roles: inside a segment, first in it, and last in
/// it.
class RoleTable {
 public:
  static constexpr int kRoles = 3;

  RoleTable() = default;
  RoleTable(int tokens, int labels, float value) : values(Matrix::Constant(tokens, kRoles * labels, value)) {}

  [[nodiscard]] int tokens() const { return static_cast<int>(values.rows()); }
  [[nodiscard]] int labels() const { return static_cast<int>(values.cols()) / kRoles; }

  auto inside(int token) { return values.row(token).head(labels()).array(); }
  auto first(int token) { return values.row(token).segment(labels(), labels()).array(); }
  auto last(int token) { return values.row(token).tail(labels()).array(); }
  [[nodiscard]] auto inside(int token) const { return values.row(token).head(labels()).array(); }
  [[nodiscard]] auto first(int token) const { return values.row(token).segment(labels(), labels()).array(); }
  [[nodiscard]] auto last(int token) const { return values.row(token).tail(labels()).array(); }

  Matrix values;  ///< [tokens, roles * labels].
};

/// The factors of one text. A model's factors are multiplied by those of the evidence to constrain the paths.
struct Factors : RoleTable {
  Factors() = default;

  /// Sets every factor to 1, which rules out no path.
  Factors(int tokens, int labels) : RoleTable(tokens, labels, 1), carry(Vector::Ones(tokens)) {}

  /// Rules out the paths that lack a segment with these ends.
  void require_ends(const Segment& segment);

  /// Rules out the paths that lack a segment with these ends and this label.
  void require(const Segment& segment);

  Factors& operator*=(const Factors& other);

  Vector carry;  ///< [tokens]: the factor for continuing the segment of the token before.
};

/// All the paths through one text, by the forward-backward algorithm.
class Lattice {
 public:
  /// `transitions` is [labels, labels], from one segment to the next, and must outlive the lattice.
  Lattice(Factors factors, const Matrix& transitions);

  /// Returns false if every path is ruled out, in which case the other results mean nothing.
  [[nodiscard]] bool is_possible() const { return is_possible_; }

  /// The log of the sum of all paths' weights.
  [[nodiscard]] double log_total() const;

  /// The probability of each role, which is also the gradient of `log_total` by the log of its factor.
  [[nodiscard]] const RoleTable& probabilities() const { return probabilities_; }

  /// The expected count of each transition, which is the gradient of `log_total` by the log of its factor.
  [[nodiscard]] Matrix expected_transitions() const;

  /// The segments that are not outside and have at least this probability, in the order of their starts.
  [[nodiscard]] std::vector<Segment> segments(float least_probability) const;

 private:
  Factors factors_;
  const Matrix* transitions_;
  RoleTable forward_;   ///< The weights of the paths up to a token, in each role.
  RoleTable backward_;  ///< The weights of the paths from a token on.
  Vector scales_;  ///< The divisors at each token, and at the end, that keep the weights in a float's range.
  RoleTable probabilities_;
  bool is_possible_ = false;
};

/// The likeliest segments that do not overlap, in the order of the text.
std::vector<Segment> without_overlaps(std::vector<Segment> segments);

}  // namespace facetry

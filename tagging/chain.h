#pragma once

#include <span>
#include <vector>

#include "vectors/matrix.h"

// A linear-chain CRF over IOB tags (Lafferty, McCallum & Pereira 2001). A path cuts the tokens into segments,
// and gives each a label. Its weight is the product of a factor for each token inside its label, one for
// each segment's first and last token, and one for each two labels that meet.
namespace facetry::tagging {

/// The label of the tokens between mentions.
inline constexpr int kOutside = 0;

/// The tokens [start, end).
struct Segment {
  int start = 0;
  int end = 0;
  int label = kOutside;
  float chance = 1;

  [[nodiscard]] bool overlaps(const Segment& other) const { return start < other.end && other.start < end; }
};

/// A number for each token, each label, and each of three roles.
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

/// The factors of one text. Those of a model and those of evidence multiply.
struct Factors : RoleTable {
  Factors() = default;

  /// All are 1, which rules out nothing.
  Factors(int tokens, int labels) : RoleTable(tokens, labels, 1), carry(Vector::Ones(tokens)) {}

  /// Rules out the paths that lack a segment with these ends.
  void require_ends(const Segment& segment);

  /// And those that give it another label.
  void require(const Segment& segment);

  Factors& operator*=(const Factors& other);

  Vector carry;  ///< [tokens], for continuing the segment of the token before.
};

/// All the paths through one text, by the forward-backward algorithm.
class Lattice {
 public:
  /// `meetings` is [labels, labels], from one segment to the next. It must outlive the lattice.
  Lattice(Factors factors, const Matrix& meetings);

  /// False if every path is ruled out. Then nothing else holds.
  [[nodiscard]] bool is_possible() const { return is_possible_; }

  /// The log of the sum of all paths' weights.
  [[nodiscard]] double log_total() const;

  /// The chance of each role, which is also the gradient of `log_total` by the log of its factor.
  [[nodiscard]] const RoleTable& chances() const { return chances_; }

  /// Likewise, how often each two labels are expected to meet.
  [[nodiscard]] Matrix expected_meetings() const;

  /// The segments that are not outside and have at least this chance, in the order of their starts.
  [[nodiscard]] std::vector<Segment> segments(float least_chance) const;

 private:
  Factors factors_;
  const Matrix* meetings_;
  RoleTable forward_;   ///< Of the paths up to a token: inside a label, entering it, or closing it.
  RoleTable backward_;  ///< Of the paths from there on.
  Vector scales_;       ///< What was taken out at each token, and at the end, to stay in a float's range.
  RoleTable chances_;
  bool is_possible_ = false;
};

/// The likeliest segments that do not overlap, in the order of the text.
std::vector<Segment> without_overlaps(std::vector<Segment> segments);

}  // namespace facetry::tagging

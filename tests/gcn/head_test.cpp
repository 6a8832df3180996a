#include "gcn/head.h"

#include <gtest/gtest.h>

#include <cmath>

#include "base/random.h"
#include "tests/vectors/repeatable.h"

namespace facetry {
namespace {

constexpr int kRows = 1000;

/// Two columns on very different scales, and a constant one.
Matrix made_up_table(std::uint64_t seed) {
  Matrix x = Random(seed).matrix(kRows, 3, 1);
  x.col(1) *= 1000;
  x.col(2).setConstant(7);
  return x;
}

/// A rule that no linear model can learn.
Vector signs_agree(const Matrix& x) { return (x.col(0).array() * x.col(1).array() > 0).cast<float>(); }

Vector logits_on_new_rows(const HeadOptions& options) {
  const Matrix x = made_up_table(1);
  return head_logits(fit_head(x, signs_agree(x), Vector::Ones(kRows), options), made_up_table(2));
}

TEST(Head, LearnsANonlinearRule) {
  const Vector guesses = (logits_on_new_rows({.members = 2, .batch_size = 32}).array() > 0).cast<float>();
  EXPECT_LT((guesses - signs_agree(made_up_table(2))).cwiseAbs().mean(), 0.05);
}

TEST(Head, WeighsRows) {
  const Matrix x = Matrix::Zero(2, 1);
  const Head head = fit_head(x, Vector{{1, 0}}, Vector{{30, 10}},
                             {.epochs = 200, .learning_rate = 0.1F, .weight_decay = 0});
  EXPECT_NEAR(head_logits(head, x)[0], std::log(3), 0.01);
}

TEST(Head, StandardisesClipsAndAverages) {
  const Head::Member identity{{Matrix{{1}}, Vector::Zero(1)}};
  const Head::Member rectified{{Matrix{{1}}, Vector::Ones(1)}, {Matrix{{2}}, Vector::Zero(1)}};
  const Head head{Vector::Constant(1, 10), Vector::Constant(1, 2), {identity, rectified}};
  EXPECT_EQ(head_logits(head, Matrix{{12}, {1000}, {4}}), (Vector{{2.5F, 8.5F, -1.5F}}));
}

TEST(Head, RepeatsInThreads) {
  expect_repeatable_in_threads(
      [](std::uint64_t seed) { return logits_on_new_rows({.input_dropout = 0.1F, .seed = seed}); });
}

TEST(Head, CopesWithDegenerateInput) {
  const Matrix row = Matrix::Ones(1, 2);
  EXPECT_EQ(head_logits(fit_head(Matrix(0, 2), {}, {}, {}), row)[0], 0);
  EXPECT_EQ(head_logits(fit_head(row, Vector::Ones(1), Vector::Zero(1), {}), row)[0], 0);
  const Head one_class = fit_head(row, Vector::Ones(1), Vector::Ones(1), {.hidden = {}});
  EXPECT_GT(head_logits(one_class, row)[0], 0);
  EXPECT_EQ(head_logits(one_class, Matrix(0, 2)).size(), 0);
}

TEST(Head, RejectsBadInput) {
  const Head head{Vector::Zero(2), Vector::Ones(2), {}};
  EXPECT_THROW(head_logits(head, Matrix::Zero(1, 3)), std::invalid_argument);
  EXPECT_THROW(head_logits(head, Matrix::Constant(1, 2, INFINITY)), std::invalid_argument);
  EXPECT_THROW(fit_head(Matrix::Zero(2, 2), Vector::Ones(1), Vector::Ones(2), {}), std::invalid_argument);
}

}  // namespace
}  // namespace facetry

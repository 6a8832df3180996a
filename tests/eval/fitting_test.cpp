#include "eval/training/fitting.h"

#include <gtest/gtest.h>

#include <cmath>

#include "base/random.h"

namespace facetry {
namespace {

constexpr int kRows = 20'000;

void expect_near(Calibration fitted, Calibration expected, float margin) {
  EXPECT_NEAR(fitted.slope_below, expected.slope_below, margin);
  EXPECT_NEAR(fitted.slope_above, expected.slope_above, margin);
  EXPECT_NEAR(fitted.shift, expected.shift, margin);
  EXPECT_NEAR(fitted.shift_by_size, expected.shift_by_size, margin);
}

TEST(FitCalibration, RecoversAPlantedMiscalibration) {
  Random random(0);
  for (const float largest_logit : {4.F, 10.F}) {
    const Vector logits = random.matrix(kRows, 1, largest_logit);
    const Vector sizes = random.matrix(kRows, 1, 2).array() + 1;
    for (const Calibration planted :
         {Calibration{}, {0.5F, 1.5F, -1}, {1.5F, 0.6F, 0.7F, 0.5F}, {0.3F, 0.3F, 0}}) {
      Vector truth = sigmoid(planted(logits, sizes));
      for (float& probability : truth) probability = random.unit() < probability ? 1 : 0;
      expect_near(fit_calibration(logits, sizes, truth, Vector::Ones(kRows)), planted, 0.2F);
    }
  }
}

TEST(FitCalibration, WeighsRows) {
  // Three times as much weight is on the right rows as on the wrong.
  const Calibration fitted =
      fit_calibration(Vector::Zero(2), Vector::Zero(2), Vector{{1, 0}}, Vector{{30'000, 10'000}});
  expect_near(fitted, {1, 1, std::log(3.F)}, 0.01F);
}

TEST(FitCalibration, ChangesLittleOnLittleEvidence) {
  expect_near(fit_calibration({}, {}, {}, {}), {}, 1e-5F);
  expect_near(fit_calibration(Vector{{-1, 1}}, Vector::Zero(2), Vector{{0, 1}}, Vector::Ones(2)), {}, 0.1F);
}

TEST(KeyColumn, AHeadWithoutItAnswersAsForACompleteKey) {
  Random random(0);
  TrainingSet set{{}, random.matrix(20, 2, 1), {}, {}, {}};
  const Matrix plain = set.rows;
  add_key_column(set, false);
  Head head{
      Vector::Constant(3, 0.4F),
      Vector::Constant(3, 0.5F),
      {{{random.matrix(3, 4, 1), random.matrix(4, 1, 1)}, {random.matrix(4, 1, 1), random.matrix(1, 1, 1)}}}};
  const Vector before = head_logits(head, set.rows);
  drop_key_column(head);
  EXPECT_LT((head_logits(head, plain) - before).cwiseAbs().maxCoeff(), 1e-5F);
}

TEST(MakeTrainingSet, KeepsEveryPositiveAndASampleThatStandsForTheRest) {
  constexpr int kPositives = 100;
  Vector truth = Vector::Zero(kRows);
  truth.head(kPositives).setOnes();
  FeatureTable table;
  table.add("truth", truth);
  Random random(0);
  const TrainingSet training_set =
      make_training_set(table, truth, Vector::Ones(kRows), {Vector::LinSpaced(kRows, 1, 3), 1000}, random);
  EXPECT_EQ(training_set.truth.sum(), kPositives);
  EXPECT_TRUE(training_set.rows.col(0) == training_set.truth);
  EXPECT_NEAR(training_set.truth.size(), kPositives + 1000, 150);
  EXPECT_NEAR(training_set.weight.sum(), kRows, 0.15 * kRows);
}

}  // namespace
}  // namespace facetry

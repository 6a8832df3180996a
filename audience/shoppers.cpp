#include "audience/shoppers.h"

#include "audience/audience_rules.h"
#include "base/enums.h"

namespace facetry {
namespace {

constexpr int kRounds = 4;
constexpr int kDecidedAudiences = index_of(Audience::neutral);  // The neutral audience comes last.

using ByAudience = Eigen::Array4f;
using ByKind = Eigen::Array<float, 8, 1>;
using Tastes = Eigen::Matrix<float, 8, 4>;  ///< [kinds, audiences].

template <typename Array>
Array softmax(const Array& logs) {
  const Array odds = (logs - logs.maxCoeff()).max(-40).exp();
  return odds / odds.sum();
}

/// The purchases from which EM starts, with a row for each kind of customer.
Tastes first_purchases() {
  Tastes purchases;
  purchases << 90, 5, 2, 5,  // Men
      5, 90, 2, 5,           // Women
      8, 8, 60, 5,           // Children
      45, 45, 2, 5,          // Men and women
      60, 5, 25, 5,          // Men and children
      5, 60, 25, 5,          // Women and children
      35, 35, 25, 5,         // All three
      20, 70, 2, 5;          // Mostly women
  return purchases;
}

/// How many times likelier each kind is than the average customer to buy for each audience.
Tastes lifts_of(const Tastes& purchases) {
  const Eigen::Matrix<float, 8, 3> decided = purchases.leftCols<kDecidedAudiences>();
  Tastes lifts = Tastes::Ones();
  lifts.leftCols<kDecidedAudiences>() =
      decided.array() / (decided.rowwise().sum() * decided.colwise().sum() / decided.sum()).array();
  return lifts;
}

}  // namespace

Matrix evidence_of_customers(std::span<const Customer> customers, const Matrix& priors) {
  const Matrix log_priors = (priors.array() + 1e-6F).log();
  Matrix evidence = Matrix::Zero(priors.rows(), priors.cols());
  std::size_t interactions = 0;
  for (const Customer& customer : customers) interactions += customer.products.size();
  // The log message from each customer to each of their products.
  std::vector<ByAudience> messages(interactions, ByAudience::Zero());
  Tastes lifts = lifts_of(first_purchases());
  ByKind log_kinds = ByKind::Zero();
  std::vector<std::pair<ByAudience, ByKind>> incoming;
  for (int round = 0; round < kRounds; ++round) {
    Eigen::Matrix<double, 8, 4> purchases = first_purchases().cast<double>() / 20;
    ByKind kinds = ByKind::Ones();
    for (ByAudience* message = messages.data(); const Customer& customer : customers) {
      ByKind belief = log_kinds;
      incoming.clear();
      for (const int product : customer.products) {
        const auto without_customer = softmax<ByAudience>(
            (log_priors.row(product) + evidence.row(product)).transpose().array() - message[incoming.size()]);
        incoming.emplace_back(without_customer, (lifts * without_customer.matrix()).array());
        belief += incoming.back().second.log();
      }
      const ByKind kind = softmax(belief);
      kinds += kind;
      Tastes bought = Tastes::Zero();
      for (std::size_t i = 0; i < incoming.size(); ++i, ++message) {
        const ByKind without_product = kind / incoming[i].second;
        const ByAudience next =
            (lifts.transpose() * without_product.matrix() / without_product.sum()).array().log();
        evidence.row(customer.products[i]) += (next - std::exchange(*message, next)).matrix().transpose();
        bought += without_product.matrix() * incoming[i].first.matrix().transpose();
      }
      purchases += bought.cwiseProduct(lifts).cast<double>();
    }
    lifts = lifts_of(purchases.cast<float>());
    log_kinds = kinds.log();
  }
  return evidence;
}

}  // namespace facetry

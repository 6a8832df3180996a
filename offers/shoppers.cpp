#include "offers/shoppers.h"

#include "offers/audience_rules.h"

namespace facetry::offers {
namespace {

constexpr int kRounds = 4;

using ByAudience = Eigen::Array4f;
using ByKind = Eigen::Array<float, 8, 1>;
using Tastes = Eigen::Matrix<float, 8, 4>;  ///< [kinds, audiences].

template <typename Array>
Array softmax(const Array& logs) {
  const Array odds = (logs - logs.maxCoeff()).max(-40).exp();
  return odds / odds.sum();
}

/// Those who shop for men, for women or for children, and households of each mixture.
Tastes first_purchases() {
  Tastes purchases;
  purchases << 90, 5, 2, 5, 5, 90, 2, 5, 8, 8, 60, 5, 45, 45, 2, 5, 60, 5, 25, 5, 5, 60, 25, 5, 35, 35, 25, 5,
      20, 70, 2, 5;
  return purchases;
}

/// How many times likelier each kind is than the average customer to buy for each audience.
Tastes lifts_of(const Tastes& purchases) {
  const Eigen::Matrix<float, 8, 3> decided = purchases.leftCols<neutral>();
  Tastes lifts = Tastes::Ones();
  lifts.leftCols<neutral>() =
      decided.array() / (decided.rowwise().sum() * decided.colwise().sum() / decided.sum()).array();
  return lifts;
}

}  // namespace

Matrix evidence_of_customers(std::span<const Customer> customers, const Matrix& priors) {
  const Matrix log_priors = (priors.array() + 1e-6F).log();
  Matrix evidence = Matrix::Zero(priors.rows(), priors.cols());
  std::size_t meetings = 0;
  for (const Customer& customer : customers) meetings += customer.products.size();
  std::vector<ByAudience> messages(meetings, ByAudience::Zero());  // From a customer to a product, as logs.
  Tastes lifts = lifts_of(first_purchases());
  ByKind log_kinds = ByKind::Zero();
  std::vector<std::pair<ByAudience, ByKind>> heard;
  for (int round = 0; round < kRounds; ++round) {
    Eigen::Matrix<double, 8, 4> purchases = first_purchases().cast<double>() / 20;
    ByKind kinds = ByKind::Ones();
    for (ByAudience* message = messages.data(); const Customer& customer : customers) {
      ByKind belief = log_kinds;
      heard.clear();
      for (const int product : customer.products) {
        const auto without_customer = softmax<ByAudience>(
            (log_priors.row(product) + evidence.row(product)).transpose().array() - message[heard.size()]);
        heard.emplace_back(without_customer, (lifts * without_customer.matrix()).array());
        belief += heard.back().second.log();
      }
      const ByKind kind = softmax(belief);
      kinds += kind;
      Tastes bought = Tastes::Zero();
      for (std::size_t i = 0; i < heard.size(); ++i, ++message) {
        const ByKind without_product = kind / heard[i].second;
        const ByAudience next =
            (lifts.transpose() * without_product.matrix() / without_product.sum()).array().log();
        evidence.row(customer.products[i]) += (next - std::exchange(*message, next)).matrix().transpose();
        bought += without_product.matrix() * heard[i].first.matrix().transpose();
      }
      purchases += bought.cwiseProduct(lifts).cast<double>();
    }
    lifts = lifts_of(purchases.cast<float>());
    log_kinds = kinds.log();
  }
  return evidence;
}

}  // namespace facetry::offers

#include "audience/audience.h"

#include <gmock/gmock.h>

#include "audience/exchange.h"
#include "base/enums.h"
#include "base/random.h"

namespace facetry {
namespace {

using testing::ElementsAre;

std::vector<Audience> audiences_of(std::span<const AudienceEstimate> estimates) {
  std::vector<Audience> audiences(estimates.size());
  std::ranges::transform(estimates, audiences.begin(), &AudienceEstimate::audience);
  return audiences;
}

Product ruled_as(std::optional<Audience> audience) { return {audience, "", {0}}; }

TEST(ExchangeLoop, RunsToAFixedPointAndLeavesDisputedProductsNeutral) {
  const std::vector products{
      ruled_as(Audience::male),   ruled_as(Audience::female), ruled_as({}), ruled_as({}), ruled_as({}),
      ruled_as(Audience::neutral)};
  const std::vector<Customer> customers{{"a", {0, 2, 5}}, {"b", {2, 3}}, {"c", {0, 4}}, {"d", {1, 4}}};
  EXPECT_THAT(audiences_of(exchange_loop(products, customers, {})),
              ElementsAre(Audience::male, Audience::female, Audience::male, Audience::male, Audience::neutral,
                          Audience::neutral));
  EXPECT_EQ(exchange_loop(products, customers, {.agreement = 0.5F})[4].audience, Audience::male);
}

TEST(ExchangeLoop, OnlyNearlyPureCustomersVote) {
  std::vector products(9, ruled_as(Audience::female));
  products.insert(products.end(), {ruled_as(Audience::male), ruled_as({})});
  const std::vector<Customer> customers{{"a", {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10}}};
  const std::vector<AudienceEstimate> estimates = exchange_loop(products, customers, {});
  EXPECT_EQ(estimates.back().audience, Audience::neutral);
  EXPECT_EQ(interest_of(customers[0], estimates).shops_for(0.85F), Audience::female);
  EXPECT_EQ(exchange_loop(products, customers, {.voter_threshold = 0.85F}).back().audience, Audience::female);
}

TEST(Audiences, CustomersRevealPlantedOnesAndWhatAllBuyStaysNeutral) {
  constexpr int kProducts = 400;
  const auto planted = [](int product) { return static_cast<Audience>(product % 4); };
  Random random(0);
  std::vector<Product> products;
  products.reserve(kProducts);
  for (int i = 0; i < kProducts; ++i)
    products.push_back(ruled_as(
        planted(i) != Audience::neutral && i < kProducts / 2 ? std::optional(planted(i)) : std::nullopt));
  std::vector<Customer> customers(1500);
  for (int i = 0; i < std::ssize(customers); ++i) {
    for (int bought = 0; bought < 8; ++bought)
      customers[i].products.push_back(4 * random.below(kProducts / 4) +
                                      (bought == 0 ? index_of(Audience::neutral) : i % 3));
  }
  const std::vector<AudienceEstimate> estimates = judge_audiences(products, customers);
  int right = 0;
  for (int i = 0; i < kProducts; ++i) right += estimates[i].audience == planted(i) ? 1 : 0;
  EXPECT_GT(right, 0.98 * kProducts);
}

TEST(Audiences, TitlesTeachLikeTitlesButNotACategoryThatNamesNone) {
  enum Word : Feature { clothes, kitchen, tie, skirt, kettle };
  std::vector<Product> products{
      {{}, "", {clothes, tie}}, {{}, "", {clothes, skirt}}, {{}, "", {kitchen, kettle}}};
  for (int i = 0; i < 100; ++i)
    products.insert(
        products.end(),
        {{Audience::male, "", {clothes, tie}}, {Audience::female, "", {clothes, skirt}}, products[2]});
  EXPECT_THAT(audiences_of(std::span<const AudienceEstimate>(judge_audiences(products, {})).first(3)),
              ElementsAre(Audience::male, Audience::female, Audience::neutral));
}

}  // namespace
}  // namespace facetry

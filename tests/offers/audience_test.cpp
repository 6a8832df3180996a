#include "offers/audience.h"

#include <gmock/gmock.h>

#include "offers/exchange.h"
#include "vectors/random.h"

namespace facetry::offers {
namespace {

using testing::ElementsAre;

std::vector<Audience> audiences_of(std::span<const Verdict> verdicts) {
  std::vector<Audience> audiences(verdicts.size());
  std::ranges::transform(verdicts, audiences.begin(), &Verdict::audience);
  return audiences;
}

Product ruled_as(std::optional<Audience> audience) { return {audience, "", {0}}; }

TEST(ExchangeLoop, RunsToAFixedPointAndLeavesDisputedProductsNeutral) {
  const std::vector products{ruled_as(male), ruled_as(female), ruled_as({}),
                             ruled_as({}),   ruled_as({}),     ruled_as(neutral)};
  const std::vector<Customer> customers{{"a", {0, 2, 5}}, {"b", {2, 3}}, {"c", {0, 4}}, {"d", {1, 4}}};
  EXPECT_THAT(audiences_of(exchange_loop(products, customers, {})),
              ElementsAre(male, female, male, male, neutral, neutral));
  EXPECT_EQ(exchange_loop(products, customers, {.agreement = 0.5F})[4].audience, male);
}

TEST(ExchangeLoop, OnlyNearlyPureCustomersVote) {
  std::vector products(9, ruled_as(female));
  products.insert(products.end(), {ruled_as(male), ruled_as({})});
  const std::vector<Customer> customers{{"a", {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10}}};
  const std::vector<Verdict> verdicts = exchange_loop(products, customers, {});
  EXPECT_EQ(verdicts.back().audience, neutral);
  EXPECT_EQ(interest_of(customers[0], verdicts).shops_for(0.85F), female);
  EXPECT_EQ(exchange_loop(products, customers, {.voter_threshold = 0.85F}).back().audience, female);
}

TEST(Audiences, CustomersRevealPlantedOnesAndWhatAllBuyStaysNeutral) {
  constexpr int kProducts = 400;
  const auto planted = [](int product) { return static_cast<Audience>(product % 4); };
  Random random(0);
  std::vector<Product> products;
  products.reserve(kProducts);
  for (int i = 0; i < kProducts; ++i)
    products.push_back(
        ruled_as(planted(i) != neutral && i < kProducts / 2 ? std::optional(planted(i)) : std::nullopt));
  std::vector<Customer> customers(1500);
  for (int i = 0; i < std::ssize(customers); ++i) {
    for (int bought = 0; bought < 8; ++bought)
      customers[i].products.push_back(4 * random.below(kProducts / 4) + (bought == 0 ? neutral : i % 3));
  }
  const std::vector<Verdict> verdicts = judge_audiences(products, customers);
  int right = 0;
  for (int i = 0; i < kProducts; ++i) right += verdicts[i].audience == planted(i) ? 1 : 0;
  EXPECT_GT(right, 0.98 * kProducts);
}

TEST(Audiences, TitlesTeachLikeTitlesButNotACategoryThatNamesNone) {
  enum Word : tagging::Feature { clothes, kitchen, tie, skirt, kettle };
  std::vector<Product> products{
      {{}, "", {clothes, tie}}, {{}, "", {clothes, skirt}}, {{}, "", {kitchen, kettle}}};
  for (int i = 0; i < 100; ++i)
    products.insert(products.end(),
                    {{male, "", {clothes, tie}}, {female, "", {clothes, skirt}}, products[2]});
  EXPECT_THAT(audiences_of(std::span<const Verdict>(judge_audiences(products, {})).first(3)),
              ElementsAre(male, female, neutral));
}

}  // namespace
}  // namespace facetry::offers

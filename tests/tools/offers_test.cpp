#include <set>

#include "tests/tools/shop_program.h"

namespace facetry {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Pair;

using Offers = ShopTest;

TEST_F(Offers, GroupsOneProductAndNeverAnAccessoryAnotherSizeOrAudience) {
  // Even where any likeness will do.
  for (const char* options : {"", "--likeness 0.3"}) {
    ASSERT_EQ(run(fmt::format("offers --no-vectors --listings shop.csv --out out {}", options)).status, 0);
    std::map<std::string, std::string> members;
    for (const auto& [id, group] : by_id("out/offer_groups.csv", "group")) members[group] += id + ' ';
    std::set<std::string> groups;
    for (const auto& [group, ids] : members) groups.insert(ids);
    EXPECT_THAT(groups, ElementsAre("'=1+1 ", "bare ", "case1 case2 ", "case3 ", "deck ", "hers ",
                                    "his1 his2 ", "large ", "small1 small2 "));
  }
  const auto families = by_id("out/offer_groups.csv", "family");
  EXPECT_EQ(families.at("small1"), families.at("large"));
  EXPECT_EQ(families.at("his1"), families.at("hers"));
  EXPECT_NE(families.at("small1"), families.at("bare"));
}

TEST_F(Offers, JoinsAModelNumberHoweverItIsSpacedUnlessThePriceIsFarOff) {
  folder.write("ovens.csv",
               "id,title,price\na,wexel mwh30243b microwave,100\nb,Wexel Ultimate MWH 30243 B "
               "Microwave,110\nc,wexel mwh30243b microwave,9\nd,wexel kxr118 microwave,100\n");
  run("offers --no-vectors --listings ovens.csv --out out");
  const auto groups = by_id("out/offer_groups.csv", "group");
  EXPECT_EQ(groups.at("a"), groups.at("b"));
  EXPECT_NE(groups.at("a"), groups.at("c"));
  EXPECT_NE(groups.at("a"), groups.at("d"));
}

TEST_F(Offers, SiblingsStayApartHoweverAlikeTheirTitles) {
  const auto are_grouped = [&](std::string_view a, std::string_view b) {
    folder.write("pair.csv", fmt::format("id,title,brand\na,{}\nb,{}\n", a, b));
    run("offers --no-vectors --listings pair.csv --out out --retrain");
    const auto groups = by_id("out/offer_groups.csv", "group");
    return groups.at("a") == groups.at("b");
  };
  const std::vector<std::array<const char*, 3>> siblings{
      {"Wexel Zero Cola {}", "500ml", "2L"},
      {"Wexel Fusion Razor Blades Pack of {}", "4", "12"},
      {"Wexel Arpeggio Coffee {} capsules", "10", "50"},
      {"Samsung Galaxy A52 {} Blue", "128G", "256GB"},
      {"Apple iPhone {} 64GB Black", "7", "8"},
      {"Spigen Slim Armor Case for iPhone {}", "7", "7 Plus"},
      {"Apple iPhone 7{}", "", " Bumper"},
      {"Bosch {} for Honda Civic 2012", "Oil Filter", "Air Filter"},
      {"Depo {} Headlight for Honda Civic", "Left", "Right"},
      {"Wexel Commuter Slim Fit {}", "Jeans", "Shorts"},
      {"Classic Cotton Crew T-Shirt White,{}", "Hanes", "Gildan"}};
  for (const auto& [title, one, other] : siblings) {
    const std::string first = fmt::format(fmt::runtime(title), one);
    EXPECT_FALSE(are_grouped(first, fmt::format(fmt::runtime(title), other))) << first;
    EXPECT_TRUE(are_grouped(first, first)) << first;
  }
  EXPECT_TRUE(are_grouped("Jeep Cherokee fog light", "Fog light for Jeep Cherokee"));
}

TEST_F(Offers, AudienceRulesComeFirstAndABrandDecidesNothing) {
  folder.write("people.csv",
               "id,category,title\n1,Sport,Girl Skateboards Classic Maple Deck 8.25 Inch\n2,Sport,Girl "
               "Skateboards Men's Hoodie\n3,Sport,Wexel Women's Baby Blue Shirt\n"
               "4,Sport,Wexel Socks for Men and Women\n5,Sport,Wexel Unisex Kids Cap\n6,Women//Bags,Wexel "
               "Tote\n7,Sport,Wexel Kettle\n8,Sport,Nike Men Running Shoes\n9,Sport,Girls Summer Dress\n");
  ASSERT_EQ(run("audience --no-vectors --listings people.csv --out out").status, 0);
  EXPECT_THAT(by_id("out/product_audience.csv", "audience"),
              ElementsAre(Pair("1", "neutral"), Pair("2", "male"), Pair("3", "female"), Pair("4", "neutral"),
                          Pair("5", "kids"), Pair("6", "female"), Pair("7", "neutral"), Pair("8", "male"),
                          Pair("9", "kids")));
  folder.write("rules.csv", "phrase,audience\nkettle,Kids\n");
  run("audience --no-vectors --listings people.csv --rules rules.csv --out out");
  EXPECT_EQ(by_id("out/product_audience.csv", "evidence").at("7"), "words: Kettle");
  folder.write("rules.csv", "phrase,audience\nkettle,cooks\n");
  EXPECT_THAT(run("audience --no-vectors --listings people.csv --rules rules.csv --out out"),
              testing::FieldsAre(2, "", HasSubstr("rules.csv, row 2")));
}

TEST_F(Offers, CustomersGetTheirSharesAndStrayProductsANote) {
  folder.write("met.csv", "customer_id,product_id\nc1,his1\nc1,his1\nc1,deck\nc2,his2\nc2,hers\nc2,gone\n");
  const std::string audience =
      "audience --no-vectors --listings shop.csv --interactions met.csv --method published --out out";
  EXPECT_THAT(run(audience).log,
              HasSubstr("1 row of products that are not among the listings, skipped (row 7)"));
  EXPECT_THAT(
      read_file(at("out/customer_interest.csv")),
      testing::EndsWith("c1,2,1.000,0.000,0.000,0.000,male\r\nc2,2,0.500,0.500,0.000,0.000,neutral\r\n"));
  folder.write("met.csv", "customer_id,product_id\nc1,gone\n");
  EXPECT_THAT(run(audience), testing::FieldsAre(2, "", HasSubstr("own ids")));
}

TEST_F(Offers, RefusedInteractionsLeaveTheRememberedOnes) {
  folder.write("met.csv", "customer_id,product_id\nc1,his1\n");
  folder.write("bad.csv", "customer_id,product_id\nc1,gone\n");
  ASSERT_EQ(run("audience --no-vectors --listings shop.csv --interactions met.csv --out out").status, 0);
  ASSERT_EQ(run("audience --interactions bad.csv --out out").status, 2);
  ASSERT_EQ(run("audience --out out").status, 0);
  EXPECT_THAT(cells_of(at("out/customer_interest.csv"), "customer_id"), testing::ElementsAre("c1"));
}

}  // namespace
}  // namespace facetry

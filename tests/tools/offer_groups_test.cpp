#include <map>
#include <set>

#include "base/random.h"
#include "io/table/csv.h"
#include "tests/tools/shop_program.h"

namespace facetry {
namespace {

/// Groups made-up offers whose products are known.
class OfferGroups : public ShopTest {
 protected:
  using OfferRows =
      std::vector<std::vector<std::string>>;          ///< Rows of id, category, title, price and seller.
  using Partition = std::set<std::set<std::string>>;  ///< The ids in each group.

  /// Each of 24 phones is offered by 2 to 4 shops in their own words. An offer's id is "product@shop".
  static OfferRows phone_offers(std::uint64_t seed, const std::string& category = "Phones") {
    constexpr auto kWordings = std::to_array<std::string_view>(
        {"{0} {1} {2}GB Smartphone", "Brand New {0} {1} {2} GB Smartphone Free Shipping",
         "{0} {1} Smartphone, {2}GB", "{0} {1} ({2}GB) Smartphone - Free Shipping"});
    Random random(seed);
    OfferRows feed;
    for (const auto& [line, number] : std::map<std::string, int>{
             {"Apple iPhone", 7}, {"Google Pixel", 3}, {"Huawei Nova", 5}, {"Sony Xperia", 1}}) {
      for (const int generation : {number, number + 1}) {
        for (const int storage : {64, 128, 256}) {
          const std::vector<int> wordings = random.permutation(kWordings.size());
          for (int shop = 2 + random.below(3); shop > 0; --shop) {
            feed.push_back(
                {fmt::format("{} {} {} {}@{}", category, line, generation, storage, shop), category,
                 fmt::format(fmt::runtime(kWordings.at(wordings[shop - 1])), line, generation, storage),
                 std::to_string(300 + storage + random.below(40)), fmt::format("shop{}", shop)});
          }
        }
      }
    }
    return feed;
  }

  static Partition planted_products(const OfferRows& feed) {
    std::map<std::string, std::string> products;
    for (const auto& row : feed) products[row[0]] = row[0].substr(0, row[0].find('@'));
    return partition_of(products);
  }

  static Partition partition_of(const std::map<std::string, std::string>& labels_by_id) {
    std::map<std::string, std::set<std::string>> members;
    for (const auto& [id, label] : labels_by_id) members[label].insert(id);
    Partition partition;
    for (const auto& [label, ids] : members) partition.insert(ids);
    return partition;
  }

  /// Groups the feed in a new project folder.
  Partition groups_of(OfferRows feed, std::string_view options = "") const {
    feed.insert(feed.begin(), {"id", "category", "title", "price", "seller"});
    folder.write("feed.csv", csv_file(feed));
    remove_all(at("out"));
    const Outcome outcome = run(fmt::format("offers --no-vectors --listings feed.csv --out out {}", options));
    EXPECT_EQ(outcome.status, 0) << outcome.log;
    return partition_of(by_id("out/offer_groups.csv", "group"));
  }

  bool are_one_product(const std::string& first, const std::string& second, std::string_view options) const {
    return groups_of({{"a", "Shop", first, "", ""}, {"b", "Shop", second, "", ""}}, options).size() == 1;
  }
};

TEST_F(OfferGroups, AreThePlantedProducts) {
  for (const int seed : {1, 2, 3}) {
    const OfferRows feed = phone_offers(seed);
    EXPECT_EQ(groups_of(feed), planted_products(feed)) << "seed " << seed;
  }
}

TEST_F(OfferGroups, HaveTheirProductLineAsFamily) {
  groups_of(phone_offers(1));
  const auto families = by_id("out/offer_groups.csv", "family");
  EXPECT_EQ(partition_of(families).size(), 4);
  for (const auto& [id, family] : families)
    EXPECT_EQ(family == "apple iphone", id.starts_with("Phones Apple"));
}

TEST_F(OfferGroups, StayWithinACategory) {
  OfferRows feed = phone_offers(1, "Phones");
  std::ranges::copy(phone_offers(1, "Phones//Used"), std::back_inserter(feed));
  EXPECT_EQ(groups_of(feed), planted_products(feed));
}

// The sample's untidy titles have no right groups, but many pairs near the cut.
TEST_F(OfferGroups, DoNotDependOnTheOrderOfRowsOrOnThreads) {
  const auto ids = cells_of(at("sample/listings.csv"), "id");
  const auto categories = cells_of(at("sample/listings.csv"), "category");
  const auto titles = cells_of(at("sample/listings.csv"), "title");
  OfferRows feed;
  for (std::size_t row = 0; row < 900; ++row)
    feed.push_back({ids[row], categories[row], titles[row], "", ""});
  const Partition groups = groups_of(feed, "--threads 1");
  ASSERT_LT(groups.size(), feed.size());
  const std::string report = read_file(at("out/offer_groups.csv"));
  groups_of(feed, "--threads 4");
  EXPECT_TRUE(read_file(at("out/offer_groups.csv")) == report);
  for (const int seed : {1, 2}) {
    OfferRows shuffled;
    for (const int row : Random(seed).permutation(feed.size())) shuffled.push_back(feed[row]);
    EXPECT_TRUE(groups_of(shuffled) == groups) << "seed " << seed;
  }
}

TEST_F(OfferGroups, AreSmallerAtAHigherCut) {
  const std::string terse = "Wexel Arpeggio Espresso Machine";
  const std::string wordy = "Wexel Arpeggio Espresso Machine Brushed Steel Milk Frother";
  EXPECT_TRUE(are_one_product(terse, wordy, ""));
  EXPECT_FALSE(are_one_product(terse, wordy, "--likeness 0.95"));
}

TEST_F(OfferGroups, KeepTheirVetoesAtAnyCut) {
  const std::vector<std::pair<std::string, std::string>> vetoed{
      {"Apple iPhone 8 64GB", "Apple iPhone 8 64GB Case"},
      {"Spigen Slim Case for iPhone 8", "Spigen Slim Charger for iPhone 8"},
      {"Spigen Slim Case for iPhone 8", "OtterBox Slim Case for iPhone 8"},
      {"Apple iPhone 8 64GB Smartphone", "Apple iPhone 8 Plus 64GB Smartphone"},
      {"Wexel KXR118 Tablet 64GB", "Wexel KXR118 Tablet 128GB"},
      {"Wexel KXR118 Left Mirror", "Wexel KXR118 Right Mirror"},
      {"Wexel Trail Jacket for Boys", "Wexel Trail Jacket for Women"}};
  for (const auto& [first, second] : vetoed) {
    EXPECT_FALSE(are_one_product(first, second, "--likeness 0.05")) << first << " and " << second;
    EXPECT_TRUE(are_one_product(first, first, "--likeness 0.05")) << first;
  }
}

TEST_F(OfferGroups, ForgiveAnotherSizeOnlyUnderASharedModelNumber) {
  EXPECT_FALSE(are_one_product("Wexel Solo Microwave 20L", "Wexel Solo Microwave 23L", ""));
  EXPECT_TRUE(are_one_product("Wexel KXR118 Solo Microwave 20L", "Wexel KXR118 Solo Microwave 23L", ""));
}

TEST_F(OfferGroups, CountTheSynonymsOfTheTaxonomy) {
  folder.write("taxonomy.csv", "category,attribute_type,value,synonyms\nShop,Colour,Red,Vermilion\n");
  const std::string red = "Wexel Arpeggio Kettle Red";
  const std::string vermilion = "Wexel Arpeggio Kettle Vermilion";
  EXPECT_FALSE(are_one_product(red, vermilion, "--likeness 0.95"));
  EXPECT_TRUE(are_one_product(red, vermilion, "--likeness 0.95 --taxonomy taxonomy.csv"));
}

TEST_F(OfferGroups, HoldOneOfferOfASellerWhereSellersCarryTheSameTitles) {
  const auto groups_with_two_of = [&](OfferRows feed, const std::string& second_price) {
    feed.push_back({"first", "Phones", "Nokia Lumia 9 32GB Smartphone", "200", "shop1"});
    feed.push_back({"second", "Phones", "Nokia Lumia 9 32GB Smartphone", second_price, "shop1"});
    return groups_of(feed);
  };
  OfferRows comparison;
  for (const auto& offer : phone_offers(1)) {
    comparison.push_back(offer);
    comparison.push_back({offer[0] + " again", offer[1], offer[2], offer[3], "rival " + offer[4]});
  }
  const std::set<std::string> both{"first", "second"};
  EXPECT_TRUE(groups_with_two_of({}, "210").contains(both));
  EXPECT_FALSE(groups_with_two_of(comparison, "210").contains(both));
  EXPECT_TRUE(groups_with_two_of(comparison, "200").contains(both));
}

TEST_F(OfferGroups, HaveAtMost400OffersAndLoseNone) {
  OfferRows feed;
  for (int id = 0; id < 900; ++id)
    feed.push_back({std::to_string(id), "Ovens", "Wexel KXR118 Microwave", "", ""});
  const Partition groups = groups_of(feed);
  EXPECT_THAT(groups, testing::Each(testing::SizeIs(testing::Le(400))));
  EXPECT_EQ(groups.size(), 3);
  EXPECT_EQ(cells_of(at("out/offer_groups.csv"), "id").size(), feed.size());
}

}  // namespace
}  // namespace facetry

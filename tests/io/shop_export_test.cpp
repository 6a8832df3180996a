#include <fmt/format.h>
#include <gmock/gmock.h>

#include "io/feed/feed.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/tables.h"

namespace facetry {
namespace {

using testing::ElementsAre;

/// All the shops here are made up.
class Shops : public testing::Test {
 protected:
  Shops() { input.pool_below = 0; }

  /// Describes each listing and then each type, category by category.
  std::vector<std::string> read(std::string_view text) {
    input.listings = {folder.write("export.csv", text)};
    std::vector<std::string> lines;
    for (const Category& category : read_catalog(input).categories) {
      for (const auto& [id, title, description, price, seller, brand] : category.listings)
        lines.push_back(fmt::format("{}|{}|{}|{}", category.name, id.starts_with("export.csv:") ? "" : id,
                                    title, description));
      for (const AttributeType& type : category.types) {
        std::string& line = lines.emplace_back(type.name + ':');
        for (const KnownValue& value : type.values) line += ' ' + value.text;
      }
    }
    return lines;
  }

  ScratchFolder folder;
  Input input;
};

TEST_F(Shops, ShopifyGivesOneListingAProductAndItsOptions) {
  for (const std::string header :
       {"Handle,Title,Body (HTML),Vendor,Product Category,Type,Option1 Name,Option1 Value,Variant SKU",
        "URL handle,Title,Description,Vendor,Product category,Type,Option1 name,Option1 value,SKU"}) {
    EXPECT_THAT(
        read(header + "\nkart,Kart,<p>Fast</p>,Torvex,Toys > Cars,Karts,Color,Red,k1\nkart,,,,,,,Blue,k2\n"
                      "kart,Kart,,,,,,,\nkite,Kite,,Wexel,Toys > Kites,,Title,Default Title,k3\n"),
        ElementsAre("Karts|kart|Kart|Fast", "Brand: Torvex", "Color: Blue Red", "Toys > Kites|kite|Kite|",
                    "Brand: Wexel"));
  }
}

TEST_F(Shops, WooCommerceGivesTheDeepestCategoryAndNoVariations) {
  EXPECT_THAT(
      read("ID,Type,Name,Short description,Description,Categories,Attribute 1 name,Attribute 1 value(s)\n"
           "1,variable,Kart,Short,Fast\\nLight,\"Sale, Toys > Karts\\, Cars\",Size,\"S, 1\\,5\"\n"
           "2,variation,Kart - S,,,,Size,S\n3,\"simple, virtual\",Manual,Short,,Books,,\n"),
      ElementsAre("Books|3|Manual|Short", "Toys > Karts, Cars|1|Kart|Fast\nLight", "Size: 1,5 S"));
  EXPECT_THAT(read("ID,Тип,Имя,Описание,Категории\n1,simple,Мяч,Красный,Игрушки\n"),
              ElementsAre("Игрушки|1|Мяч|Красный"));
}

TEST_F(Shops, AFeedsColumnsAreTheTaxonomyUnlessThereIsOne) {
  constexpr std::string_view kFeed =
      "id,title,product_type,google_product_category,brand,Finish\n1,Kart,,Toys,Torvex,Matt\n";
  EXPECT_THAT(read(kFeed), ElementsAre("Toys|1|Kart|", "Brand: Torvex"));
  input.taxonomy = folder.write("taxonomy.csv", "Colour\nRed\n");
  EXPECT_THAT(read(kFeed), ElementsAre("Toys|1|Kart|", "Colour: Red"));
  input.attribute_column = {"finish"};
  EXPECT_THAT(read(kFeed), ElementsAre("Toys|1|Kart|", "Colour: Red", "Brand: Torvex", "Finish: Matt"));
}

TEST_F(Shops, FeedValuesAreDecodedAndStayInTheirCategory) {
  EXPECT_THAT(read("title,category,brand\nBag,Bags &amp; Belts,A&amp;B\nGift card,,Shop\n"),
              ElementsAre("||Gift card|", "Bags & Belts||Bag|", "Brand: A&B"));
}

TEST_F(Shops, JsonListsArePathsAndBulletPoints) {
  EXPECT_THAT(
      read(
          R"([{"id": 12345678901234567, "title": "Kart", "category": ["Toys", "Karts"], "description": ["Fast", "Light"]}])"),
      ElementsAre("Toys//Karts|12345678901234567|Kart|Fast\nLight"));
}

TEST_F(Shops, SmallCategoriesArePooledUnderTheirParentUnlessAlone) {
  input.pool_below = 2;
  constexpr std::string_view kShop =
      "title,category,brand\na,Toys//Kites,Wexel\nb,Toys//Boats,Zorbo\nc,Baby//Prams,\nd,Toys//"
      "Karts,\ne,Toys//Karts,\n";
  EXPECT_THAT(read(kShop), ElementsAre("Baby//Prams||c|", "Toys||b|", "Toys||a|", "Brand: Zorbo Wexel",
                                       "Toys//Karts||d|", "Toys//Karts||e|"));
  input.category = "Toys//Kites";
  EXPECT_THAT(read(kShop), ElementsAre("Toys//Kites||a|", "Brand: Wexel"));
}

TEST_F(Shops, AFolderGivesEachOfItsTablesOnce) {
  folder.write("a.csv", "title\nKart\n");
  folder.write("a copy.CSV", "title\nKart\n");
  folder.write("b.jsonl", R"({"title": "Kite"})");
  folder.write("~$a.xlsx", "An open workbook's lock");
  input.taxonomy = folder.write("taxonomy.csv", "Colour\nRed\n");
  input.listings = {folder.path()};
  const Catalog catalog = read_catalog(input);
  EXPECT_EQ(catalog.categories.at(0).listings.size(), 2);
  EXPECT_THAT(catalog.notes, ElementsAre(testing::HasSubstr("~$a.xlsx")));
}

}  // namespace
}  // namespace facetry

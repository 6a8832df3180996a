#include "io/feed/feed.h"

#include <gmock/gmock.h>

#include "tests/support/scratch_folder.h"
#include "tests/support/tables.h"

namespace facetry {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::Field;
using testing::FieldsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class CatalogTest : public testing::Test {
 protected:
  void add_listings(std::string_view text) {
    input.listings.emplace_back(folder.write("listings" + std::to_string(input.listings.size()), text));
  }

  void set_taxonomy(const std::string& rows) {
    input.taxonomy = folder.write("taxonomy.csv", "category,attribute_type,value,synonyms\n" + rows);
  }

  auto reading() const {
    return [this] { read_catalog(input); };
  }

  ScratchFolder folder;
  Input input;
};

TEST_F(CatalogTest, JoinsFilesUnderTheCommonestSpellingOfACategory) {
  add_listings(
      "SKU,Product Name,Body (HTML),Type\n7,Men&#39;s kart,<li>Red</li><li>XL</li>,TOYS > rc cars\n");
  add_listings("title;category\nBuggy;Toys//RC Cars\nTruck;Toys//RC Cars\n");
  EXPECT_THAT(read_catalog(input).categories,
              ElementsAre(FieldsAre("Toys//RC Cars",
                                    ElementsAre(FieldsAre("7", "Men's kart", "Red\nXL", "", "", ""),
                                                FieldsAre(testing::EndsWith(":2"), "Buggy", "", "", "", ""),
                                                FieldsAre(testing::EndsWith(":3"), "Truck", "", "", "", "")),
                                    IsEmpty(), IsEmpty())));
}

TEST_F(CatalogTest, SaysWhichRowsHadNoTitle) {
  add_listings("id,title,category\n1,Kart,Toys\n2,,Toys\n");
  const Source source = read_catalog(input).sources.at(0);
  EXPECT_EQ(source.rows_used, 1);
  EXPECT_THAT(source.notes, ElementsAre("1 row without a title, skipped (row 3)"));
}

TEST_F(CatalogTest, AnUnusualTitleColumnMustBeNamed) {
  add_listings("Nr,Bezeichnung\n1,Kart\n");
  EXPECT_THAT(reading(), rejects_with("\"Nr\", \"Bezeichnung\"", "`title_column`"));
  input.title_column = "bezeichnung";
  EXPECT_EQ(read_catalog(input).categories.at(0).listings.at(0).title, "Kart");
  input.category_column = "Gruppe";
  EXPECT_THAT(reading(), rejects_with("Gruppe", "`category_column`"));
}

TEST_F(CatalogTest, RejectsTitlesThatAreAllEmpty) {
  add_listings("title,label\n,Kart\n");
  EXPECT_THAT(reading(), rejects_with("\"title\", \"label\"", "`title_column`"));
}

TEST_F(CatalogTest, InheritsValuesFromAbove) {
  add_listings("title,category\nKart,Toys//RC Cars\n");
  set_taxonomy(
      ",Color,Gray,grey\n"
      "toys.,color,Red,\n"
      "Toys > RC cars,Color,Gray,slate | grey\n"
      "Toys//RC Cars,Scale,1/10,\n"
      "Toys//RC,Brand,Torvex,\n"
      "Toys//RC Cars//Parts,Fit,Front,\n");
  const Catalog catalog = read_catalog(input);
  EXPECT_THAT(
      catalog.categories.at(0).types,
      ElementsAre(FieldsAre("Color",
                            ElementsAre(FieldsAre("Gray", ElementsAre("grey", "slate"), ""),
                                        FieldsAre("Red", IsEmpty(), "")),
                            Policy::open, ""),
                  FieldsAre("Scale", ElementsAre(FieldsAre("1/10", IsEmpty(), "")), Policy::open, "")));
}

TEST_F(CatalogTest, ShowsBothSpellingsWhenNoCategoryMatches) {
  add_listings("title,category\nKart,Toys/Cars\n");
  set_taxonomy("Toys//Cars,Color,Red,\n");
  EXPECT_THAT(read_catalog(input).sources.back().notes,
              ElementsAre(AllOf(HasSubstr("Toys/Cars"), HasSubstr("Toys//Cars"))));
}

TEST_F(CatalogTest, RejectsAValueWithoutAType) {
  add_listings("title\nKart\n");
  set_taxonomy("Toys,Color,Red,\nToys,,Blue,\n");
  EXPECT_THAT(reading(), rejects_with("taxonomy.csv, row 3", "Blue"));
}

TEST_F(CatalogTest, SelectsASubtreeByWholeLevels) {
  add_listings("title,category\na,Toys//Cars\nb,Toyshop\nc,Toys\nd,Baby\n");
  input.pool_below = 0;
  input.category = " toys ";
  EXPECT_THAT(read_catalog(input).categories,
              ElementsAre(Field(&Category::name, "Toys"), Field(&Category::name, "Toys//Cars")));
  input.category = "Cars";
  EXPECT_THAT(reading(), rejects_with("\"Cars\"", "Toys//Cars"));
}

}  // namespace
}  // namespace facetry

#include "io/feed/contact_details.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>

#include "base/text.h"
#include "io/feed/labelled_titles.h"
#include "io/feed/listings.h"
#include "tests/support/scratch_folder.h"

// All the numbers and addresses are made up. The numbers are from the ranges kept for fiction, where a
// country has any.
namespace facetry {
namespace {

using testing::ElementsAre;

std::string masks(std::size_t count) {
  std::string text;
  while (count-- > 0) text += kMask;
  return text;
}

/// What stands between `<` and `>` must be masked, code point for code point, and nothing else.
void expect_masked(std::string_view marked) {
  std::string text;
  std::string expected;
  bool is_inside = false;
  for (const char c : marked) {
    if (c == '<' || c == '>') {
      is_inside = c == '<';
      continue;
    }
    text += c;
    expected += is_inside ? masks((c & 0xC0) == 0x80 ? 0 : 1) : std::string(1, c);
  }
  EXPECT_EQ(mask_contact_details(text), expected) << text;
}

void expect_masked_anywhere(std::string_view details) {
  for (const std::string& detail : split(details, '|')) {
    for (const char* place : {"<{}>", "Crème 🔥 kart <{}>, red", "Kart 12 <{}>. Red", "红色<{}>越野车"})
      expect_masked(fmt::format(fmt::runtime(place), detail));
  }
}

TEST(ContactDetails, InternationalNumbersAreMasked) {
  expect_masked_anywhere(
      "+1 202 555 0147|+12025550147|+1 (613) 555-0162|+1.202.555.0147|+44 20 7946 0321|+44 (0)7700 900461|"
      "+447700900461|(+44) 7700 900461|0044 20 7946 0321|+49 (0) 152 / 288 17386|+49-30-23125-042|"
      "+33 1 99 00 41 27|+33 (0)6.39.98.41.27|+61 491 570 156|+353 20 912 3456|+46 70-174 06 21|"
      "+81 3-1234-5678|+86 131 2345 6789|+91 81234 56789|+55 (11) 91234-5678|+7 (912) 345-67-89|"
      "+ 34 612 34 56 78|＋４４　２０　７９４６　０３２１");
}

TEST(ContactDetails, NationalNumbersNeedNoCue) {
  expect_masked_anywhere(
      "202 555 0147|2025550147|(202)-555-0147|(202) 555-0147|(202)5550147|202.555.0147|202-555-0147|"
      "1-800-555-0168|202–555–0147|202\u00A0555\u00A00147|２０２－５５５－０１４７|07700 900461|07700900461|"
      "07700 900 461|020 7946 0321|(020) 7946 0321|0161 496 0754|030 23125042|030 / 23125 042|0171-3920045|"
      "0152 28817386|01 99 00 41 27|06.39.98.41.27|0639984127|0491 570 156|(02) 5550 4127|070-174 06 21|"
      "03-1234-5678|０９０ー１２３４ー５６７８|010-2345-6789|06-12345678|612 34 56 78|512 345 678|312 345 "
      "6789|"
      "81234 56789|(11) 91234-5678|8 (912) 345-67-89|13123456789|131 2345 6789|٠٧٧٠٠ ٩٠٠٤٦١");
}

TEST(ContactDetails, ACueMakesAnyNumberOne) {
  for (const char* text :
       {"Red truck, call <555-0142>.", "CALL US NOW: <5550142> today", "Tél : <71 23 45 67>",
        "Tel.<2312 5042>", "Phone\n<555 0142>", "Phone <555-0142>", "Mobile no. <9123 4567>",
        "Telefon: <231250-42>", "Teléfono: <2345-6789>", "Тел. <345-67-89>", "电话：<2345 6789>",
        "☎ <555-0142>", "wa.me/<447700900461>", "WhatsApp <5550142> or <5550143>",
        "Fax <202-555-0147>/<202-555-0148>", "<202-555-0147>x12", "<(415) 555-0117> <1-800-555-0199>"})
    expect_masked(text);
}

TEST(ContactDetails, AddressesAreMasked) {
  expect_masked_anywhere(
      "jo.k+rc@shop.example.com|SALES@EXAMPLE.COM|zoë@bücher.example|o'neil@example.org|иван@пример.example|"
      "ｊｏ＠ｅｘａｍｐｌｅ．ｃｏｍ|jo[at]example[dot]com|jo (at) example.com|jo @ example.com|"
      "jo at example dot com|20255@1x.example.net");
  expect_masked("Kart <用户@例子.example>");
}

TEST(ContactDetails, ProductsNumbersStay) {
  for (const std::string& text : split(
           "100-2400 mAh|200-2400 mAh|Body +18-55mm 55-200mm|036000291452|015123456788|4006381333931|L@@K|"
           "DSC-415-555-0117|Part 920-0027|Part no. 2025550147|MPN: "
           "202-555-0147|#2025550147|04465-33450|"
           "1080p@29.97fps|4K@60Hz.Black|2A @ 12V.New|Phone 850-1900 MHz|GSM 850 900 1800|850/900/1800/1900|"
           "ISBN 978-0-306-40615-7|0-306-40615-2|0412345676|Call of Duty 2019-2020|Last call 2019-2020|"
           "Fits 2015 2016 2017 2018|Civic 01 02 03 04 05|98 99 00 01 02 03 05|Sizes 36 38 40 42 44|"
           "Ring 6 7 8 9 10 11|+1.00 1.25 1.50 1.75|600 x 400 x 1200 mm|205/55 R16 91V|Fits 506 607 807|"
           "Cordless Phone 5012345678900|01.02.2024 10:30|$2025550147|Look at polka dot dresses",
           '|'))
    EXPECT_EQ(mask_contact_details(text), text);
}

TEST(ContactDetails, NoCellOfAListingKeepsOne) {
  const ScratchFolder folder;
  const Input input{.attribute_column = {"Phone", "MPN"}};
  const Listings read = read_listings(
      std::vector<TableInput>{folder.write(
          "feed.csv",
          "title,description,price,seller,brand,color,Phone,MPN\n"
          "Kart 202 555 0147,<table><tr><td>Tel</td><td>555 0142</td></tr></table>,call 555-0142,"
          "jo@example.com,jo@example.com,Red|07700 900461,555-0142,2025550147\n"
          "Kite,,2025550000,al@example.com,Wexel\nBoat,,,jo@example.com\nBall,,,202-555-0147\n"
          "Doll,,,Toy Barn\n")},
      input, true);
  const std::vector<Listing> listings = read.spooled_categories.at(0).load();
  EXPECT_EQ(listings[0].title, "Kart " + masks(12));
  EXPECT_THAT(listings[0].description, testing::EndsWith(masks(8)));
  EXPECT_EQ(listings[0].price, "call " + masks(8));
  EXPECT_EQ(listings[1].price, "2025550000");
  EXPECT_EQ(listings[0].brand, "");
  EXPECT_THAT(
      read.attributes.begin()->second,
      ElementsAre(Attribute{"Brand", "Wexel"}, Attribute{"Color", "Red"}, Attribute{"MPN", "2025550147"}));
  for (const int i : {0, 1, 3}) EXPECT_THAT(listings[i].seller, testing::MatchesRegex("seller-[0-9a-f]+"));
  EXPECT_EQ(listings[0].seller, listings[2].seller);
  EXPECT_NE(listings[0].seller, listings[1].seller);
  EXPECT_EQ(listings[4].seller, "Toy Barn");
}

TEST(ContactDetails, NoLabelledTitleKeepsOne) {
  const ScratchFolder folder;
  const LabelledTitles read =
      read_labelled_titles(folder.write("labelled.csv",
                                        "title,attribute_type,value\nRed kart call 555-0142,Colour,Red\nRed "
                                        "kart call 555-0142,Model,555-0142\n"));
  ASSERT_EQ(read.titles.size(), 1);
  EXPECT_EQ(read.titles[0].title, "Red kart call " + masks(8));
  EXPECT_THAT(read.titles[0].mentions, ElementsAre(Attribute{"Colour", "Red"}));
}

}  // namespace
}  // namespace facetry

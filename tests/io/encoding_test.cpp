#include <fmt/format.h>
#include <gmock/gmock.h>

#include "base/file.h"
#include "facetry/input.h"
#include "io/feed/feed.h"
#include "io/table/limits.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/tables.h"

namespace facetry {
namespace {

std::string last_title(std::string_view bytes, const Encoding& encoding = {}) {
  const ScratchFolder folder;
  return cells_of(folder.write("feed", bytes), "title", encoding).back();
}

struct EncodedTitle {
  const char* encoding;
  const char* bytes;
  const char* text;
};

TEST(Encodings, GiveTheRightTextOrAMessage) {
  for (const EncodedTitle& title : std::vector<EncodedTitle>{{"windows-1252", "Cr\xE8me", "Crème"},
                                                             {"CP1252", "5 \x80", "5 €"},
                                                             {"latin1", "Men\x92s\x1F\x85", "Men’s\x1F…"},
                                                             {"cp1251", "\xCC\xFF\xF7", "Мяч"},
                                                             {"windows-1250", "m\xEAska", "męska"},
                                                             {"macintosh", "Caf\x8E", "Café"},
                                                             {"shift_jis", "\x90\xD4\x82\xA2", "赤い"}}) {
    const std::string file = fmt::format("title\nKart\n{}\n", title.bytes);
    EXPECT_THAT([&] { last_title(file); }, rejects_with("feed, row 3", "`encoding`"));
    EXPECT_EQ(last_title(file, Encoding(title.encoding)), title.text);
  }
}

TEST(Encodings, WithoutHighBytesCanBeNamedToo) {
  const std::string utf16("t\0i\0t\0l\0e\0\n\0a\0", 14);
  EXPECT_THAT([&] { last_title(utf16); }, rejects_with("row 1", "`encoding`"));
  EXPECT_EQ(last_title(utf16, Encoding("UTF-16LE")), "a");
  EXPECT_EQ(last_title("title\n\x1B$B$$\x1B(B", Encoding("iso-2022-jp")), "い");
}

TEST(Encodings, ACutCharacterIsRefusedWithItsRow) {
  for (const auto& file : std::vector<std::pair<const char*, const char*>>{
           {"title\n\"Café\nmug\"\n\"Two\nlines \xC3\"\nThé\n", "row 3"},
           {"title\nCafé\nTh\xC3", "row 3"},
           {"\uFEFFtitle\nTh\xC3\n", "row 2"},
           {"{\"title\": \"Café\"}\n{\"title\": \"Th\xC3\"}\n", "row 2"},
           {"[{\"title\": \"Café\"},\n{\"title\": \"Th\xC3\"}]", "line 2"},
           {"<a>\n<item><title>Café</title></item>\n<item><title>Th\xC3</title></item></a>", "line 3"}}) {
    for (const Encoding& named : {Encoding(), Encoding("windows-1252")})
      EXPECT_THAT([&] { last_title(file.first, named); }, rejects_with(file.second, "utf-8", "`encoding`"));
  }
}

TEST(Encodings, TheFirstAccentMayComeLateOrStraddleTwoBlocks) {
  for (const std::size_t place : {InputFile::kBlock - 1, 2 * kLargestRow}) {
    std::string start = "title\n";
    while (start.size() + 1000 < place) start += std::string(999, 'a') + '\n';
    start.resize(place, 'a');
    const std::string row = fmt::format("row {}:", 1 + std::ranges::count(start, '\n'));
    EXPECT_THAT(last_title(start + "é", Encoding("cp1251")), testing::EndsWith("aé"));
    EXPECT_THAT(last_title(start + "\xE9", Encoding("cp1251")), testing::EndsWith("aй"));
    EXPECT_THAT([&] { last_title(start + "\xE9\nKart"); }, rejects_with(row));
  }
}

TEST(Encodings, TheNamedOneSparesFilesThatShowTheirOwn) {
  const Encoding named("windows-1251");
  EXPECT_EQ(last_title("title\nCafé", named), "Café");
  EXPECT_EQ(last_title({"\xFE\xFF\0t\0i\0t\0l\0e\0\n\0\xE9\0\x1F\0a", 20}, named), "é\037a");
  EXPECT_EQ(last_title("<?xml version='1.0' encoding='ISO-8859-2'?><item><title>\xE8</title></item>", named),
            "č");

  const ScratchFolder folder;
  const Catalog catalog =
      read_catalog({.listings = {folder.write("feed.csv", "title\n\xCC\xFF\xF7\n")},
                    .taxonomy = folder.write("taxonomy.csv", "category,attribute_type,value\n,Вид,Мяч\n"),
                    .encoding = named});
  EXPECT_EQ(catalog.categories.at(0).listings.at(0).title, "Мяч");
  EXPECT_EQ(catalog.categories.at(0).types.at(0).values.at(0).text, "Мяч");
}

TEST(Encodings, AnUnknownNameIsRefused) {
  EXPECT_THAT([] { return Encoding("ansi"); }, rejects_with("\"ansi\"", "windows-1252"));
  EXPECT_THAT([] { return Encoding(""); }, rejects_with("no known encoding"));
  EXPECT_THAT([] { last_title("<?xml version='1.0' encoding='windows-9'?><a/>"); },
              rejects_with("feed, line 1", "windows-9"));
}

}  // namespace
}  // namespace facetry

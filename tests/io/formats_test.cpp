#include <fmt/format.h>
#include <gmock/gmock.h>
#include <xlsxwriter.h>

#include <cstdlib>

#include "base/file.h"
#include "io/export/exports.h"
#include "io/feed/markup.h"
#include "io/feed/taxonomy_reader.h"
#include "io/table/limits.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/tables.h"

namespace facetry {
namespace {

using testing::ElementsAre;

std::vector<std::string> names_in(std::string_view bytes) {
  const ScratchFolder folder;
  return cells_of(folder.write("feed", bytes), "title");
}

std::string gzipped(std::string_view bytes) {
  const ScratchFolder folder;
  EXPECT_EQ(std::system(("gzip " + folder.write("file", bytes).string()).c_str()), 0);
  return read_file(folder.path() / "file.gz");
}

std::string repeated(std::string_view text, std::size_t times) {
  std::string all;
  for (std::size_t i = 0; i < times; ++i) all += text;
  return all;
}

TEST(Formats, AllGiveTheSameTable) {
  const std::vector<std::string> files{
      R"([{"title": "Cr\u00e8me & co", "id": 1}, {"id": 2, "Title": " 1/10 "}])",
      "\uFEFF{\"title\": \"Crème & co\"}\r\n\r\n{\"size\": null, \"title\": \"1/10\"}\r\n",
      R"({"tags": [{"a": 1}, {"a": 2}, {"a": 3}], "data": {"products": [
           {"title": "Crème & co", "variants": [{"title": "S"}, {"title": "M"}, {"title": "L"}]}, {"title": "1/10"}]}})",
      R"(<?xml version="1.0"?><rss xmlns:g="g"><channel><title>Shop</title>
           <item><g:title>Crème &amp; co</g:title><title>Other</title><g:shipping><g:price>1</g:price></g:shipping></item>
           <item><title><![CDATA[1/10]]></title></item></channel></rss>)",
      R"(<feed><title>Shop</title><entry><title>Cr&#232;me &amp; co</title></entry><entry><title>1/10</title></entry></feed>)",
      ("<?xml version='1.0' encoding='ISO-8859-1'?><rows><row><title>Cr\xE8me &amp; "
       "co</title></row><row><title>1/10</title></row></rows>"),
      R"({"name": "Shop", "results": [{"title": "Crème & co"}, {"title": "1/10"}], "facets": [{"id": 1, "title": "a"}]})",
      R"({"creams": [{"title": "Crème & co"}], "cars": [{"title": "1/10"}]})",
      R"({"categories": [{"title": "A", "products": [{"title": "Crème & co"}]}, {"title": "B", "products": [{"title": "1/10"}]}]})",
      R"(<shop><group><product title="Crème &amp; co"/><group><product><title>1/10</title></product></group></group></shop>)",
      "[Stock list]\ntitle,id\nCrème & co,1\n1/10,2\n",
      gzipped("title\nCrème & co\n") + gzipped("1/10\n"),
  };
  for (const std::string& file : files)
    EXPECT_THAT(names_in(file), ElementsAre("Crème & co", "1/10")) << file;
}

TEST(Formats, OneRecordIsATableToo) {
  for (const char* file :
       {R"({"title": "Kart"})",
        R"({"product": {"title": "Kart", "variants": [{"title": "S"}, {"title": "M"}]}})",
        R"({"title": "Kart", "images": [{"src": "a"}]})", R"({"products": [{"title": "Kart"}]})",
        "<rss><channel><title>Shop</title><item><title>Kart</title></item></channel></rss>"})
    EXPECT_THAT(names_in(file), ElementsAre("Kart")) << file;
}

TEST(Formats, AWorkbooksCoverSheetIsPassedOver) {
  const ScratchFolder folder;
  const std::filesystem::path file = folder.path() / "book.xlsx";
  lxw_workbook* const workbook = workbook_new(file.c_str());
  worksheet_write_string(workbook_add_worksheet(workbook, "Cover"), 0, 0, "Stock list", nullptr);
  lxw_worksheet* const listings = workbook_add_worksheet(workbook, "Karts");
  for (int row = 0; const char* text : {"Title", "Kart"})
    worksheet_write_string(listings, row++, 0, text, nullptr);
  ASSERT_EQ(workbook_close(workbook), LXW_NO_ERROR);
  EXPECT_THAT(cells_of(file, "title"), ElementsAre("Kart"));
}

TEST(Formats, XmlIsReadInTheEncodingThatItDeclares) {
  EXPECT_THAT(
      names_in(
          "<?xml version='1.0' encoding='windows-1251'?><a><item><title>\xCC\xFF\xF7</title></item></a>"),
      ElementsAre("Мяч"));
}

TEST(Formats, AFileThatIsCutShortIsRefused) {
  for (const std::string& whole :
       {std::string(R"([{"title": "a"}, {"title": "b"}])"), gzipped("title\na\nb\n"),
        std::string("<rss><item><title>a</title></item></rss>")}) {
    for (std::size_t size = 8; size < whole.size(); ++size)
      EXPECT_THAT([&] { names_in(whole.substr(0, size)); }, rejects_with("feed", "cut short"))
          << whole << size;
  }
  EXPECT_THAT([] { names_in("{\"title\": \"a\"}\n\n{\"title\": \"b\n"); }, rejects_with("row 3"));
}

TEST(Limits, InputPastThemIsRefused) {
  const std::string giant(kLargestRow + 1, 'x');
  const std::vector<std::pair<std::string, const char*>> files{
      {"title\n" + giant, "16 MiB"},
      {giant, "16 MiB"},
      {R"([{"title": ")" + giant + R"("}])", "16 MiB"},
      {"title,id\n" + repeated("a,", kMostColumns + 1), "columns"},
      {"title" + repeated(",c", 10'000) + repeated("\na", 10'002), "100 million cells"},
      {R"({"title": )" + repeated("[", 100) + repeated("]", 100) + "}", "64 deep"},
      {repeated("<a>", 100) + repeated("</a>", 100), "64 deep"}};
  for (const auto& file : files) EXPECT_THAT([&] { names_in(file.first); }, rejects_with(file.second));

  const ScratchFolder folder;
  const std::filesystem::path sparse = folder.write("sparse.csv", "title\n");
  resize_file(sparse, kLargestInput);
  EXPECT_THAT([&] { read_table(sparse); }, rejects_with("1 GiB"));
  EXPECT_THAT([] { names_in(repeated(gzipped(std::string(kLargestRow, 'x')), 64)); }, rejects_with("16 MiB"));
}

TEST(Limits, DeepMarkupKeepsItsText) {
  EXPECT_EQ(strip_markup(repeated("<div>", 50'000) + "Red</div>"), "Red");
}

TEST(Taxonomies, LoadFromAWideSheet) {
  const ScratchFolder folder;
  const auto rows_of = [&](std::string_view text) {
    std::vector<std::string> lines;
    for (const auto& cells : taxonomy_table(read_taxonomy(folder.write("wide.csv", text))))
      lines.push_back(fmt::format("{}/{}/{}", cells[0], cells[1], cells[2]));
    return std::vector(lines.begin() + 1, lines.end());
  };
  EXPECT_THAT(rows_of("Category;Colour;Type;Size\nKarts;Red|Blue;Buggy;\n;Teal;;\nKites;;;XL\n"),
              ElementsAre("Karts/Colour/Red", "Karts/Colour/Blue", "Karts/Type/Buggy", "Karts/Colour/Teal",
                          "Kites/Size/XL"));
  EXPECT_THAT(rows_of("Range,Size\nValue,S\n"), ElementsAre("/Range/Value", "/Size/S"));
  EXPECT_THAT(rows_of(R"([{"category": "Karts", "type": "Size", "value": ["S", "M"]}])"),
              ElementsAre("Karts/Size/S", "Karts/Size/M"));
  EXPECT_THAT(rows_of("Colour,Size\nRed,S\nBlue,\n"), ElementsAre("/Colour/Red", "/Size/S", "/Colour/Blue"));
  for (const char* mistake : {"category,title\nKarts,Red kart\n", "category,facet,option\nKarts,Colour,Red\n",
                              R"({"Karts": {"Colour": ["Red"]}})"})
    EXPECT_THAT([&] { rows_of(mistake); }, rejects_with("attribute_type"));
}

TEST(Taxonomies, ALaterVersionsExportIsRefused) {
  const ScratchFolder folder;
  const auto file = folder.write("later.json", R"({"format": 2, "categories": [{"attribute_types": []}]})");
  EXPECT_THAT([&] { read_taxonomy(file); }, rejects_with("later version"));
}

}  // namespace
}  // namespace facetry

#include "io/table/table.h"

#include <gmock/gmock.h>

#include "io/table/csv.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/tables.h"

namespace facetry {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Table table_from(std::string_view bytes) {
  const ScratchFolder folder;
  return read_table(folder.write("table.csv", bytes), {"id", "title"});
}

std::vector<std::string> titles_in(std::string_view bytes) {
  const ScratchFolder folder;
  return cells_of(folder.write("table.csv", bytes), "title");
}

std::string utf16_bytes(std::u16string_view text) {
  return {reinterpret_cast<const char*>(text.data()), text.size() * sizeof(char16_t)};
}

TEST(Table, ReadsTheSameHoweverItWasSaved) {
  const std::vector<std::string> files = {
      "id,title\n1,\"Crème, 5€\"\n2,Red\n",
      "id;title\n1;Crème, 5€\n2;Red",
      "id\ttitle\n1\tCrème, 5€\n2\tRed\n",
      "\uFEFF\"id\",title\r\n1,\"Crème, 5€\"\r\n2,Red\r\n",
      "id;title\r1;Crème, 5€\r2;Red\r",
      utf16_bytes(u"\uFEFFid\ttitle\r\n1\tCrème, 5€\r\n2\tRed\r\n"),
      "Stock list, March\n\nid;title\n;\n1;Crème, 5€\n\n2;Red\n;\n",
      " ID , Title ,\n1, \"Crème, 5€\" ,\n2,\u00A0Red ,,\n",
      "id;title\n1;Crème, 5€\nid;title\n2;Red\n",
      "title\nCrème, 5€\nRed\n",
  };
  for (const std::string& file : files) EXPECT_THAT(titles_in(file), ElementsAre("Crème, 5€", "Red")) << file;
}

TEST(Table, QuotedCellsHoldQuotesAndLineBreaks) {
  const Table table = table_from("id,title\r\n1,\"5\"\" wheel\r\nred\"\r\n\r\n2,Blue\r\n");
  ASSERT_EQ(table.rows.size(), 2);
  EXPECT_EQ(table.rows[0].cells[1], "5\" wheel\nred");
  EXPECT_EQ(table.rows[1].number, 4);
  EXPECT_THAT(table.notes, testing::IsEmpty());
}

TEST(Table, AStrayQuoteSwallowsNoRows) {
  const std::string file = "id,title\n1,\"Big\" truck\n2,5\" wheel\n3,\"Open\n4,\"Red, small\"\n";
  EXPECT_THAT(titles_in(file), ElementsAre("\"Big\" truck", "5\" wheel", "\"Open", "Red, small"));
  EXPECT_THAT(table_from(file).notes, ElementsAre(HasSubstr("row 2, 3, 4")));
}

TEST(Table, NotesAQuoteThatAnInchMarkMayHaveClosed) {
  EXPECT_THAT(table_from("id,title\n1,\"Good\n2,Red\n3,Wheel 5\"\n").notes,
              ElementsAre(HasSubstr("left open")));
}

TEST(Table, NotesSkippedAndShortRows) {
  EXPECT_THAT(table_from("Export\nid,title\n1\n").notes,
              ElementsAre(HasSubstr("above the header"), HasSubstr("shorter than the header")));
}

TEST(Table, RejectsWhatItWouldMisread) {
  EXPECT_THAT([] { table_from("id,title\n1,Red\n2,Red, big\n"); },
              rejects_with("table.csv, row 3", "quotes"));
  EXPECT_THAT([] { titles_in("Title,title\na,b\n"); }, rejects_with("2 columns"));
  EXPECT_THAT([] { titles_in("a,b\n1,2\n"); }, rejects_with("\"title\"", "\"a\", \"b\""));
  EXPECT_THAT([] { table_from(""); }, rejects_with("is empty"));
  EXPECT_THAT([] { table_from({"PK\3\4\0\0\xFF", 7}); }, rejects_with("damaged", "CSV UTF-8"));
  EXPECT_THAT([] { table_from({"\x89P\0\0\xFF", 5}); }, rejects_with("no characters", "CSV UTF-8"));
  EXPECT_THAT([] { table_from({"title\nRe\0d", 10}); }, rejects_with("row 2", "NUL"));
  EXPECT_THAT([] { read_table("no-such-file.csv"); }, rejects_with("no-such-file.csv"));
}

TEST(Table, TheFirstOfTwoColumnsOfOneNameCanBeTaken) {
  const Table table = table_from("id,cost,Price,price\n1,2,3,4\n");
  EXPECT_EQ(table.first_column({"amount", "price", "cost"}), Column{2});
  EXPECT_EQ(table.first_column({"amount"}), std::nullopt);
}

TEST(Table, RowsInMemoryGiveWhatTheSameCsvFileGives) {
  const TableInput::Rows rows{{"Stock list", ""}, {" ID ", "Title"}, {"1", "Crème, 5\" wheel"},
                              {"", ""},           {"ID", "Title"},   {"2", "\u00A0Red\r\nbig "},
                              {"3", ""}};
  std::string file;
  for (const std::vector<std::string>& row : rows) file += csv_line(row);
  const auto contents = [](const Table& table) {
    std::vector<std::pair<int, std::vector<std::string>>> numbered{{table.header.number, table.header.cells}};
    for (const Row& row : table.rows) numbered.emplace_back(row.number, row.cells);
    return std::pair(numbered, table.notes);
  };
  const Table in_memory = read_table(TableInput("stock", rows), {"id", "title"});
  EXPECT_THAT(in_memory.rows, testing::SizeIs(3));
  EXPECT_EQ(contents(in_memory), contents(table_from(file)));
}

TEST(Table, RowsInMemoryMustBeUtf8) {
  for (const std::string& cell : {std::string("Cr\xE8me"), std::string("Re\0d", 4)}) {
    const TableInput input("stock", {{"id", "title"}, {"1", "Red"}, {"2", cell}});
    EXPECT_THAT([&] { read_table(input); }, rejects_with("stock, row 3", "UTF-8"));
  }
}

}  // namespace
}  // namespace facetry

#include "io/answers/sheet.h"

#include "base/file.h"
#include "io/answers/backup.h"
#include "io/table/xlsx_writer.h"
#include "tests/support/answers.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/tables.h"

namespace facetry {
namespace {

using testing::ElementsAre;
using testing::ElementsAreArray;
using testing::SizeIs;

const std::vector<std::string> kAwkwardValues{"1/10",  "007",  "=A1+1",   "-5",        "'tis", "Crème",
                                              "<b>&;", "1e10", "_x0041_", "5\", wide", "红色"};

class Sheets : public testing::Test {
 protected:
  Sheets() {
    for (const std::string& value : kAwkwardValues) sheet.questions.push_back(question_of("Scale", value));
  }

  ScratchFolder folder;
  Sheet sheet{{}, "first", {{kKarts, {"Scale", "A, B"}}}};
};

TEST_F(Sheets, AWorkbookHoldsEveryValueAsText) {
  write_sheet(sheet, folder.path() / "round.xlsx");
  EXPECT_THAT(cells_of(folder.path() / "round.xlsx", "value"), ElementsAreArray(kAwkwardValues));
  EXPECT_THAT(read_sheet(folder.path() / "round.xlsx"), SizeIs(0));
}

TEST_F(Sheets, CsvHoldsNoFormula) {
  write_sheet(sheet, folder.path() / "round.CSV");
  EXPECT_THAT(cells_of(folder.path() / "round.CSV", "value"), testing::Contains("'=A1+1"));
}

TEST_F(Sheets, NeverReplaceAFile) {
  for (const char* name : {"mine.csv", "mine.xlsx"}) {
    const std::filesystem::path path = folder.write(name, "my work");
    EXPECT_THAT([&] { write_sheet(sheet, path); }, rejects_with(name, "exists"));
    EXPECT_EQ(read_file(path), "my work");
  }
}

TEST_F(Sheets, OnlyFilledRowsAreReadWhateverTheColumnsOrder) {
  const Worksheet filled{"Mine",
                         {{"Verdict", "mine", "same_as", "ID"},
                          {"", "x", "", "v_1"},
                          {"yes", "", "", "v_2"},
                          {"", "", "Red", "v_3"}}};
  const std::vector<FilledRow> rows = read_sheet(folder.write("filled.xlsx", xlsx_file(filled)));
  ASSERT_THAT(rows, SizeIs(2));
  EXPECT_EQ(std::tuple(rows[0].number, rows[0].id, rows[0].verdict), std::tuple(3, "v_2", "yes"));
  EXPECT_EQ(rows[1].reply.same_as, "Red");
}

TEST_F(Sheets, ACutWorkbookIsRefused) {
  const std::string whole = xlsx_file({"Mine", {{"id", "verdict"}, {"v_1", "yes"}}});
  for (std::size_t size = 4; size < whole.size(); size += 97) {
    EXPECT_THAT([&] { read_sheet(folder.write("cut.xlsx", whole.substr(0, size))); },
                rejects_with("cut.xlsx"));
  }
}

TEST(LooksLikeDate, KnowsWhatSpreadsheetsMakeOfFractionsAndRanges) {
  for (const char* date : {"10-Jan", "Jan-10", "01/10/2027", "2027-01-10 00:00", "10. Okt", "1:10:00 AM"})
    EXPECT_TRUE(looks_converted(date)) << date;
  for (const char* value : {"1/10", "1:10", "3-5", "2.4", "May", "10 Marbles", "60/40/20"})
    EXPECT_FALSE(looks_converted(value)) << value;
}

TEST_F(Sheets, ABackupGivesBackEveryField) {
  std::vector<Answer> answers;
  for (const std::string& text : kAwkwardValues) {
    answers.push_back(
        answer_to(question_of(text, text), {.correct_value = text, .note = text + "\nmore"}, text));
    answers.back().at = "2027-01-10T09:00:00.000Z";
  }
  const std::vector<Answer> read =
      read_backup(folder.write("backup.csv", backup_file({answers, {}}))).answers;
  ASSERT_THAT(read, SizeIs(answers.size()));
  for (std::size_t i = 0; i < read.size(); ++i) EXPECT_EQ(to_fields(read[i]), to_fields(answers[i]));
}

TEST_F(Sheets, AnOldBackupLosesTheContactDetailsInItsExamples) {
  Answer answer = answer_to(question_of("Scale", "1/10"), kYes);
  answer.question.example = "Kart 1/10, call 212-555-0103";  // The number is made up.
  const Backup read = read_backup(folder.write("backup.csv", backup_file({{answer}, {}})));
  answer.question.example = "Kart 1/10, call ████████████";
  ASSERT_THAT(read.answers, SizeIs(1));
  EXPECT_EQ(to_fields(read.answers[0]), to_fields(answer));
}

TEST_F(Sheets, ABackupThatASpreadsheetSpoiltIsRefused) {
  std::string backup = backup_file({{answer_to(question_of("Scale", "1/10"), kYes)}, {}});
  backup.replace(backup.find("1/10"), 4, "10-Jan");
  EXPECT_THAT([&] { read_backup(folder.write("backup.csv", backup)); }, rejects_with("row 2", "has changed"));
}

TEST_F(Sheets, AFileThatIsNoSheetIsNamed) {
  EXPECT_THAT([&] { read_sheet(folder.write("listings.csv", "id,title\n1,Kart\n")); },
              rejects_with("listings.csv", "verdict", "`write_round`"));
  EXPECT_THAT(cells_of(folder.path() / "listings.csv", "title"), ElementsAre("Kart"));
}

}  // namespace
}  // namespace facetry

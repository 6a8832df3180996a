#include "tests/tools/label_program.h"

namespace facetry {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::HasSubstr;
using testing::Not;

TEST_F(LabelProgram, LabelAndAFreshRunWriteTheSameReports) {
  answer({{"Yellow", "yes"}, {"Purple", "no"}, {"Steel", "yes"}});
  std::filesystem::rename(at("listings.csv"), at("away.csv"));
  EXPECT_THAT(succeed("label out filled.csv").log, HasSubstr("Stored 3 answers"));
  const std::string labelled = reports();
  EXPECT_THAT(labelled,
              AllOf(HasSubstr("Colour,Yellow,,1.0000,accepted"), HasSubstr("Steel,,1.0000,accepted")));
  EXPECT_THAT(cells_of(values_report(), "value"), AllOf(Not(Contains("Purple")), Contains("Brass")));

  EXPECT_THAT(succeed("label out filled.csv").log, HasSubstr("Stored 0 answers"));
  EXPECT_EQ(reports(), labelled);

  std::filesystem::rename(at("away.csv"), at("listings.csv"));
  std::filesystem::remove_all(at("out/cache"));
  discover();
  EXPECT_EQ(reports(), labelled);
}

TEST_F(LabelProgram, UndoAndRestoreLeadBackToTheSameReports) {
  const std::string before = reports();
  answer({{"Yellow", "yes"}, {"Purple", "no"}});
  succeed("label out filled.csv --dry-run");
  EXPECT_EQ(reports(), before);
  succeed("label out filled.csv --by first");
  const std::string after = reports();
  succeed("answers out --backup backup.csv");

  succeed("answers out --undo-person first");
  EXPECT_EQ(reports(), before);
  EXPECT_THAT(succeed("answers out --history").out, AllOf(HasSubstr("filled.csv"), HasSubstr("[undone")));
  std::filesystem::remove_all(at("out"));
  succeed("answers out --restore backup.csv");
  discover();
  EXPECT_EQ(reports(), after);
}

TEST_F(LabelProgram, AConflictShowsUntilItIsSettled) {
  answer({{"Yellow", "yes"}});
  succeed("label out filled.csv --by first");
  folder.write("other.csv", "id,verdict\n" + cells_of(at("filled.csv"), "id").at(0) + ",no\n");
  EXPECT_THAT(succeed("label out other.csv --by second").log, HasSubstr("1 conflict"));
  EXPECT_THAT(cells_of(values_report(), "status"), AllOf(Contains("conflict"), Not(Contains("accepted"))));
  EXPECT_THAT(succeed("answers out --conflicts").out, AllOf(HasSubstr("first"), HasSubstr("second")));
  succeed("answers out --settle 1");
  EXPECT_THAT(cells_of(values_report(), "status"), AllOf(Contains("accepted"), Not(Contains("conflict"))));
}

TEST_F(LabelProgram, AnswersAndOldSheetsFollowRenamedCategoriesAndTypes) {
  answer({{"Yellow", "yes"}});
  succeed("label out filled.csv");
  answer({{"Purple", "yes"}});
  write_inputs("Outdoor//Go-Karts", "Shade");
  EXPECT_THAT(discover().log, HasSubstr("1 answer followed"));
  succeed("label out filled.csv");
  EXPECT_THAT(reports(), AllOf(HasSubstr("Go-Karts,Shade,Yellow,,1.0000,accepted"),
                               HasSubstr("Go-Karts,Shade,Purple,,1.0000,accepted")));
}

TEST_F(LabelProgram, AReportThatSomeoneTypedIntoIsKept) {
  const std::string clean = reports();
  const std::string edited = read_file(values_report()) + "my notes\r\n";
  folder.write(values_report().string(), edited);
  EXPECT_THAT(discover().log, HasSubstr("proposed_values.edited-1.csv"));
  EXPECT_EQ(read_file(at("out/proposed_values.edited-1.csv")), edited);
  EXPECT_EQ(reports(), clean);
}

TEST_F(LabelProgram, AKillAfterTheAcknowledgementLosesNothing) {
  answer({{"Yellow", "yes"}});
  // The log is read as it is written, and the program dies at its first line.
  folder.write("kill.sh",
               R"(exec 3< <(exec "$@" 2>&1); read -r line <&3; kill -9 $!; wait $!; echo "$line")");
  EXPECT_THAT(run("label out filled.csv", "bash kill.sh").out, HasSubstr("Stored 1 answer"));
  succeed("round out");
  EXPECT_THAT(reports(), HasSubstr("Colour,Yellow,,1.0000,accepted"));
}

TEST_F(LabelProgram, BadUsageExitsWithTwoAndTouchesNothing) {
  folder.write("mine.csv", "my work");
  for (const char* arguments :
       {"round nowhere", "round out --category Garden", "round out --sheet mine.csv --for first",
        "round out --strategy best", "label out mine.csv", "answers out --undo 9",
        "answers out --backup mine.csv"})
    EXPECT_EQ(run(arguments).status, 2) << arguments;
  EXPECT_EQ(read_file(at("mine.csv")), "my work");
  EXPECT_FALSE(exists(at("nowhere")));
  EXPECT_THAT(succeed("answers out --release first").log, HasSubstr("Freed 0"));
}

}  // namespace
}  // namespace facetry

#include "catalog/csv.h"
#include "catalog/report_rows.h"
#include "catalog/text.h"
#include "tests/support/planted.h"
#include "tests/support/program.h"
#include "tests/support/tables.h"

namespace facetry {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::HasSubstr;
using testing::Not;

/// A project on made-up karts.
class LabelProgram : public ProgramTest {
 protected:
  void SetUp() override {
    write_inputs("Toys//Karts", "Colour");
    discover();
  }

  void write_inputs(const std::string& category, const std::string& colour) const {
    const Category karts = plant(kart_plan(), 200);
    std::vector<Texts> listings{{"category", "title"}};
    for (const Listing& listing : karts.listings) listings.push_back({category, listing.title});
    std::vector<Texts> taxonomy{{"category", "attribute_type", "value", "category_id", "type_id"}};
    for (const AttributeType& type : karts.types) {
      for (const KnownValue& value : type.values)
        taxonomy.push_back(
            {category, type.name == "Colour" ? colour : type.name, value.text, "7", type.name});
    }
    folder.write("listings.csv", csv_file(listings));
    folder.write("taxonomy.csv", csv_file(taxonomy));
  }

  Outcome succeed(std::string_view arguments) const {
    Outcome outcome = run(arguments);
    EXPECT_EQ(outcome.status, 0) << arguments << '\n' << outcome.log;
    return outcome;
  }

  Outcome discover() const {
    return succeed("discover --listings listings.csv --taxonomy taxonomy.csv --out out");
  }

  /// Writes `filled.csv`, from a round's workbook.
  void answer(const std::map<std::string, std::string>& verdicts) const {
    const std::string sheet(trim(succeed("round out --size 500").out));
    const Texts ids = cells_of(at(sheet), "id");
    const Texts values = cells_of(at(sheet), "value");
    std::vector<Texts> rows{{"id", "verdict"}};
    for (const auto& [value, verdict] : verdicts)
      rows.push_back({ids.at(std::ranges::find(values, value) - values.begin()), verdict});
    folder.write("filled.csv", csv_file(rows));
  }

  std::string reports() const {
    std::string all;
    for (const ReportFormat& format : report_formats()) all += read_file(at("out") / format.file_name);
    return all;
  }

  std::filesystem::path values_report() const { return at("out") / kValuesReport; }
};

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

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "base/digest.h"
#include "base/file.h"
#include "io/export/report_rows.h"
#include "tests/support/program.h"
#include "tests/support/tables.h"

namespace facetry {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::Each;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::StartsWith;

constexpr std::string_view kOnSample =
    "discover --listings sample/listings.csv --taxonomy sample/taxonomy.csv";

class Program : public ProgramTest {
 protected:
  Outcome run_on_sample(std::string_view options) const {
    return run(fmt::format("{} {}", kOnSample, options));
  }

  void expect_same_reports(std::string_view one, std::string_view other) const {
    for (const ReportFormat& format : report_formats()) {
      const std::string report = read_file(at(one) / format.file_name);
      EXPECT_THAT(report, StartsWith("\uFEFFid,"));
      EXPECT_TRUE(report == read_file(at(other) / format.file_name)) << format.file_name;
    }
  }
};

TEST_F(Program, PrintsItsVersion) {
  const Outcome outcome = run("--version");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.out, StartsWith("facetry "));
}

TEST_F(Program, TheCommandReferenceIsItsHelp) {
  EXPECT_EQ(run("describe markdown").out, read_file(FACETRY_TESTS "/../docs/commands.md"));
}

TEST_F(Program, HelpDoesNotLoadLibTorch) {
  const Outcome outcome = run("discover --help", "LD_DEBUG=files");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.out, HasSubstr("--listings"));
  EXPECT_THAT(outcome.log, AllOf(HasSubstr("libc.so"), Not(HasSubstr("libtorch"))));
}

TEST_F(Program, BadUsageExitsWithTwo) {
  for (const char* arguments : {"", "dicsover", "discover --out out"}) {
    EXPECT_EQ(run(arguments).status, 2) << arguments;
  }
  for (const char* option :
       {"--threads 0", "--percentile 101", "--precision nan", "--seed -1", "--method best",
        "--category Garden", "--link-model missing.json", "--title-column missing"}) {
    EXPECT_EQ(run_on_sample(fmt::format("--out out {}", option)).status, 2) << option;
  }
  EXPECT_THAT(run_on_sample("").log, HasSubstr("--out"));
  EXPECT_FALSE(std::filesystem::exists(at("out")));
}

TEST_F(Program, AnUnwritableFolderIsRefused) {
  folder.write("file", "");
  const Outcome outcome = run_on_sample("--out file/out");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.log, HasSubstr("Cannot write in file/out"));
}

TEST_F(Program, AFolderInAReportsPlaceIsRefused) {
  folder.write("few.csv", "title\nRed kart\n");
  std::filesystem::create_directories(at("out") / kValuesReport);
  EXPECT_EQ(run("discover --listings few.csv --out out").status, 2);
}

TEST_F(Program, CheckShowsTheInputAndWritesNothing) {
  const Outcome outcome = run_on_sample("--check --out out");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.out, HasSubstr("Baby//Strollers: 1000 listings, 4 known types"));
  EXPECT_FALSE(std::filesystem::exists(at("out")));
}

TEST_F(Program, FindsValuesAndTypesAndRecordsTheRun) {
  const Outcome outcome = run_on_sample("--category toys --seed 5 --out out");
  ASSERT_EQ(outcome.status, 0) << outcome.log;
  EXPECT_THAT(outcome.log, AllOf(HasSubstr("out/proposed_values.csv"), Not(HasSubstr("\r"))));
  EXPECT_THAT(cells_of(at("out") / kValuesReport, "value"), Contains("Orange"));
  EXPECT_THAT(cells_of(at("out") / kNewTypesReport, "value"), Not(IsEmpty()));
  for (const ReportFormat& format : report_formats()) {
    EXPECT_THAT(read_file(at("out") / format.file_name), Not(HasSubstr("555-01")));
  }

  const auto record = nlohmann::json::parse(read_file(at("out/run.json")));
  EXPECT_EQ(record.at("options").at("seed"), 5);
  EXPECT_EQ(record.at("inputs").at(0).at("sha256"), sha256(read_file(at("sample/listings.csv"))));
  EXPECT_EQ(record.at("categories").at(0).at("listings"), 1000);
  EXPECT_FALSE(record.at("categories").at(0).at("stage_seconds").empty());
}

TEST_F(Program, ReportsDependOnNeitherThreadsNorOtherCategories) {
  ASSERT_EQ(run_on_sample("--threads 1 --out one").status, 0);
  ASSERT_EQ(run_on_sample("--threads 2 --out two").status, 0);
  expect_same_reports("one", "two");
  ASSERT_EQ(run_on_sample("--category Tools --out two").status, 0);
  expect_same_reports("one", "two");
}

TEST_F(Program, RunsThePublishedRecipe) {
  const Outcome outcome = run_on_sample("--method published --category Baby --out out");
  EXPECT_EQ(outcome.status, 0) << outcome.log;
  EXPECT_EQ(nlohmann::json::parse(read_file(at("out/run.json"))).at("options").at("method"), "published");
}

TEST_F(Program, FormulasInTheInputStayText) {
  std::string listings = "category\ttitle\n";
  std::vector<std::string> titles = cells_of(at("sample/listings.csv"), "title");
  titles.resize(300);
  for (const std::string& title : titles) listings += fmt::format("=1+1\t=HYPERLINK(A1) {}\n", title);
  folder.write("listings.tsv", listings);
  folder.write("taxonomy.csv",
               "category,attribute_type,value\n,@Color,Red\n,@Color,Blue\n,Drive,4WD\n,Drive,2WD");

  ASSERT_EQ(run("discover --listings listings.tsv --taxonomy taxonomy.csv --out out").status, 0);
  EXPECT_THAT(cells_of(at("out") / kValuesReport, "category"), AllOf(Not(IsEmpty()), Each("'=1+1")));
  for (const ReportFormat& format : report_formats()) {
    for (const Row& row : read_table(at("out") / format.file_name).rows) {
      EXPECT_THAT(row.cells, Each(Not(testing::ContainsRegex("^[=@+]"))));
    }
  }
}

}  // namespace
}  // namespace facetry

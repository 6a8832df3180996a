#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>

#include "tests/support/program.h"
#include "tests/support/tables.h"

namespace facetry {
namespace {

/// Opens the files that an earlier release wrote. tests/releases/README.md lists them.
class Upgrade : public ProgramTest, public testing::WithParamInterface<const char*> {
 protected:
  static constexpr std::string_view kDiscover = "discover --no-vectors --listings listings.csv ";

  void SetUp() override {
    const std::string unpack = fmt::format("tar -xzf '{}/releases/{}.tar.gz' -C '{}'", FACETRY_TESTS,
                                           GetParam(), folder.path().string());
    ASSERT_EQ(std::system(unpack.c_str()), 0);
  }

  /// Returns what the command printed.
  std::string succeed(std::string_view arguments) const {
    const Outcome outcome = run(arguments);
    EXPECT_EQ(outcome.status, 0) << arguments << '\n' << outcome.log;
    return outcome.out;
  }

  void discover(std::string_view options) const { succeed(fmt::format("{}{}", kDiscover, options)); }

  /// The rows of a file in these columns only, as a later release may add others.
  std::multiset<std::string> rows_of(std::string_view file, const std::vector<std::string>& columns) const {
    std::vector<std::string> rows(cells_of(at(file), columns.front()).size());
    for (const std::string& column : columns) {
      for (std::size_t row = 0; const std::string& cell : cells_of(at(file), column))
        rows[row++] += cell + '\t';
    }
    return {rows.begin(), rows.end()};
  }

  void expect_the_old_export(std::string_view project) const {
    succeed(fmt::format("export {} --format csv --to new-export.csv --force", project));
    const std::vector<std::string> columns{"category", "attribute_type", "value", "synonyms"};
    EXPECT_THAT(rows_of("new-export.csv", columns), testing::ContainerEq(rows_of("export.csv", columns)));
  }

  std::multiset<std::string> answers_in(std::string_view backup) const {
    return rows_of(backup, {"id", "category", "attribute_type", "value", "verdict", "correct_type",
                            "correct_value", "same_as", "person", "sheet", "answered_at"});
  }
};

TEST_P(Upgrade, TheFolderHasItsAnswersAndItsExport) {
  expect_the_old_export("project");
  succeed("answers project --backup new-backup.csv");
  EXPECT_EQ(answers_in("new-backup.csv"), answers_in("backup.csv"));
  EXPECT_THAT(cells_of(at("project/proposed_values.csv"), "status"), testing::Contains("accepted"));
}

TEST_P(Upgrade, DiscoverKeepsTheAnswers) {
  discover("--taxonomy taxonomy.csv --out project");
  expect_the_old_export("project");
}

TEST_P(Upgrade, TheBackupFillsANewFolder) {
  succeed("answers new --restore backup.csv");
  discover("--taxonomy taxonomy.csv --out new");
  expect_the_old_export("new");
}

TEST_P(Upgrade, TheUnreturnedSheetIsTaken) {
  succeed("label project unreturned-sheet.csv");
  succeed("answers project --backup new-backup.csv");
  auto expected = rows_of("backup.csv", {"id", "verdict", "person"});
  expected.merge(rows_of("unreturned-sheet.csv", {"id", "verdict", "reviewer"}));
  EXPECT_EQ(rows_of("new-backup.csv", {"id", "verdict", "person"}), expected);
}

TEST_P(Upgrade, TheJsonExportIsATaxonomy) {
  discover("--taxonomy export.json --out new");
  expect_the_old_export("new");
}

TEST_P(Upgrade, TheLinkModelFindsValuesThatTheTaxonomyLacks) {
  discover("--taxonomy taxonomy.csv --link-model link_model.json --category Baby --out new");
  const auto recorded = [&](const char* file) {
    return nlohmann::json::parse(read_file(at(file))).at("link_model").at("sha256");
  };
  EXPECT_EQ(recorded("new/run.json"), recorded("project/run.json"));
  EXPECT_THAT(rows_of("new/proposed_values.csv", {"attribute_type", "value", "status"}),
              testing::IsSupersetOf({"Brand\tStrollio\tconfident\t", "Color\tBeige\tconfident\t"}));
}

TEST_P(Upgrade, TheTaggingModelsTagNewListings) {
  if (run("describe vectors").out.find('/') == std::string::npos)
    GTEST_SKIP() << "The models need the pretrained vectors, which tools/fetch-model fetches.";
  folder.write("today.csv",
               "id,category,title\n1,Baby//Strollers,Wendlow Double Pushchair Teal\n"
               "2,Toys//Remote Control//Cars & Trucks,Torvex 1/10 RC Car\n"
               "3,Tools//Power Tools//Cordless Drills,Makorra 18V Power Drill\n");
  succeed("tag --listings today.csv --model project --out today");
  // Wendlow and Teal are not in the taxonomy. The models learnt them from the answers.
  EXPECT_THAT(rows_of("today/mentions.csv", {"id", "attribute_type", "text"}),
              testing::IsSupersetOf(
                  {"1\tBrand\tWendlow\t", "1\tColor\tTeal\t", "2\tScale\t1/10\t", "3\tVoltage\t18V\t"}));
}

TEST_P(Upgrade, TagReplacesTheFilesThatTheReleaseWrote) {
  folder.write("project/mentions.csv",
               "id,category,attribute_type,value,text,field,start,end,confidence\r\n");
  succeed("tag --no-vectors --no-index --listings listings.csv --category Baby --out project");
  EXPECT_THAT(cells_of(at("project/mentions.csv"), "text"), testing::Contains("Wendlow"));
}

INSTANTIATE_TEST_SUITE_P(Releases, Upgrade, testing::Values("0.1.0"), [](const auto& release) {
  std::string name = release.param;
  std::ranges::replace(name, '.', '_');
  return name;
});

}  // namespace
}  // namespace facetry

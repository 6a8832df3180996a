#include <unistd.h>

#include <nlohmann/json.hpp>

#include "tests/support/properties.h"
#include "tests/tools/label_program.h"

namespace facetry {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Faults : public LabelProgram {
 protected:
  static constexpr std::string_view kDiscover =
      "discover --listings listings.csv --taxonomy taxonomy.csv --out out";

  void append(std::string_view file, const std::string& rows) const {
    folder.write(file, read_file(at(file)) + rows);
  }

  void add_kites() const {
    std::string rows;
    for (const Listing& listing : plant(kart_plan(), 60, 1).listings)
      rows += "Toys//Kites," + listing.title + '\n';
    append("listings.csv", rows);
  }

  std::vector<bool> reused() const {
    const auto record = nlohmann::json::parse(read_file(at("out/run.json")));
    std::vector<bool> flags;
    for (const auto& category : record.at("categories")) flags.push_back(category.at("reused"));
    return flags;
  }

  /// Those of a run from nothing.
  std::string fresh_reports() const {
    std::filesystem::remove_all(at("out/cache"));
    discover();
    return reports();
  }
};

TEST_F(Faults, ARerunSearchesOnlyTheCategoriesWhoseInputsChanged) {
  add_kites();
  discover();
  EXPECT_THAT(reused(), ElementsAre(true, false));
  append("taxonomy.csv", "Toys//Kites,Colour,Red,,\n");
  discover();
  EXPECT_THAT(reused(), ElementsAre(true, false));
  // Another category's type lends its name to a proposed one.
  append("taxonomy.csv",
         "Tools,Made of,Steel,,\nTools,Made of,Brass,,\nTools,Made of,Nylon,,\nTools,Made of,Titanium,,\n");
  discover();
  EXPECT_THAT(reports(), HasSubstr("Toys//Karts,1,Made of"));
  discover();
  EXPECT_THAT(reused(), ElementsAre(true, true));
  const std::string rerun = reports();
  EXPECT_EQ(fresh_reports(), rerun);
  succeed(fmt::format("{} --seed 1", kDiscover));
  EXPECT_THAT(reused(), ElementsAre(false, false));
}

TEST_F(Faults, ReportsDoNotDependOnTheOrderOfRows) {
  const std::string before = reports();
  const Table table = read_table(at("listings.csv"));
  const auto property = [&] {
    std::vector<Texts> rows{table.header.cells};
    for (const int i : Random(*rc::gen::arbitrary<std::uint64_t>()).permutation(table.rows.size()))
      rows.push_back(table.rows[i].cells);
    folder.write("listings.csv", csv_file(rows));
    RC_ASSERT(fresh_reports() == before);
  };
  rc::detail::TestParams few;
  few.maxSuccess = 3;
  EXPECT_TRUE(
      rc::detail::checkTestable(property, rc::detail::TestMetadata(), few).is<rc::detail::SuccessResult>());
}

TEST_F(Faults, AFullDiskLeavesTheReportsAndKeepsWhatWasFinished) {
  const std::string before = reports();
  add_kites();
  const Outcome outcome = run(kDiscover, fmt::format("prlimit --fsize={}", file_size(at("out/report.html"))));
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.log, HasSubstr("space"));
  EXPECT_EQ(reports(), before);
  discover();
  EXPECT_THAT(reused(), ElementsAre(true, true));
}

TEST_F(Faults, WithoutLibTorchTheReportsStay) {
  const std::string before = reports();
  // The library looks for its training module and its models beside itself.
  const std::filesystem::path build = std::filesystem::path(FACETRY_PROGRAM).parent_path().parent_path();
  copy(build / "lib", at("lib"), std::filesystem::copy_options::recursive);
  remove(at("lib/libfacetry_torch.so"));
  create_directory_symlink(build / "share", at("share"));
  const Outcome outcome = run(fmt::format("{} --seed 1", kDiscover), "LD_LIBRARY_PATH=lib");
  EXPECT_THAT(outcome.log, HasSubstr("training module"));
  EXPECT_EQ(reports(), before);
}

TEST_F(Faults, AFullDiskStoresNoPartOfASheet) {
  answer({{"Yellow", "yes"}, {"Purple", "no"}});
  EXPECT_EQ(run("label out filled.csv", "prlimit --fsize=3000").status, 1);
  EXPECT_THAT(succeed("label out filled.csv").log, HasSubstr("Stored 2 answers"));
}

TEST_F(Faults, AReadOnlyFolderCanBeReadButSaysWhyNotWritten) {
  answer({{"Yellow", "yes"}});
  const std::string as_user = geteuid() == 0 ? "setpriv --bounding-set -dac_override" : "";
  if (run("--version", as_user).status != 0) GTEST_SKIP() << "Root may write anywhere.";
  ASSERT_EQ(std::system(("chmod -R a-w " + at("out").string()).c_str()), 0);
  for (const char* command : {"answers out --backup backup.csv", "export out --format csv --to export.csv"})
    EXPECT_EQ(run(command, as_user).status, 0) << command;
  EXPECT_THAT(run(kDiscover, as_user).log, HasSubstr("Cannot write in out"));
  EXPECT_THAT(run("label out filled.csv", as_user).log, HasSubstr("can be written"));
  ASSERT_EQ(std::system(("chmod -R u+w " + at("out").string()).c_str()), 0);
}

TEST_F(Faults, TwoRunsIntoOneFolderTakeTurns) {
  add_kites();
  EXPECT_EQ(run(fmt::format("--version >version && {{ '{1}' {0} --seed 1 & '{1}' {0} --seed 1 && wait $!; }}",
                            kDiscover, FACETRY_PROGRAM))
                .status,
            0);
  EXPECT_THAT(reused(), ElementsAre(true, true));
}

TEST_F(Faults, ACacheThatIsCutShortIsNamedAndMadeAgain) {
  const std::string before = reports();
  const std::vector<std::filesystem::path> files(std::filesystem::directory_iterator(at("out/cache")), {});
  for (const std::filesystem::path& file : files) {
    resize_file(file, file_size(file) - 10);
    if (file.extension() == ".state") {
      EXPECT_THAT(run("round out").log, HasSubstr("facetry discover"));
    }
    discover();
    EXPECT_EQ(reports(), before) << file;
    succeed("similar out Red");
  }
}

TEST_F(Faults, ADatabaseThatIsCutShortIsRefusedAndLeftAlone) {
  answer({{"Yellow", "yes"}});
  succeed("label out filled.csv");
  const std::string whole = read_file(at("out/labels.db"));
  for (const std::size_t size : {std::size_t{0}, std::size_t{50}, whole.size() / 2, whole.size() - 1}) {
    folder.write("out/labels.db", whole.substr(0, size));
    const Outcome outcome = run(kDiscover);
    EXPECT_EQ(outcome.status, 2) << size;
    EXPECT_THAT(outcome.log, HasSubstr("labels.db is damaged"));
    EXPECT_EQ(file_size(at("out/labels.db")), size);
  }
}

TEST_F(Faults, AClosedPipeStopsNoWorkButAFullOneIsAnError) {
  add_kites();
  run(fmt::format("{} 2>&1 | true", kDiscover));
  EXPECT_THAT(reused(), ElementsAre(true, false));
  EXPECT_THAT(run("answers out 2>errors >/dev/full; cat errors").out, HasSubstr("space"));
}

TEST_F(Faults, ListingsComeGzippedOnStandardInput) {
  const std::string before = reports();
  std::filesystem::remove_all(at("out"));
  EXPECT_EQ(run("discover --listings - --taxonomy taxonomy.csv --out out", "gzip <listings.csv |").status, 0);
  EXPECT_EQ(reports(), before);
}

}  // namespace
}  // namespace facetry

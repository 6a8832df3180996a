#include <nlohmann/json.hpp>

#include "base/digest.h"
#include "io/export/report_rows.h"
#include "tests/support/planted.h"
#include "tests/support/program.h"
#include "tests/support/tables.h"

namespace facetry {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

/// A suite of three planted categories.
class Train : public ProgramTest {
 protected:
  Train() {
    const std::string header = "category,attribute_type,value\n";
    std::string listings = "category,title\n";
    std::string taxonomy = header;
    std::string gold = header;
    for (int seed = 0; const char* name : {"Karts", "Kites", "Boats"}) {
      for (const Listing& listing : plant(kart_plan(), 80, seed++).listings)
        listings += fmt::format("{},{}\n", name, listing.title);
      for (const Slot& slot : {kBrands, kScales, kColours, kMaterials}) {
        const auto row = [&](const std::string& value) {
          return fmt::format("{},{},{}\n", name, slot.type, value);
        };
        for (const std::string& value : slot.known) {
          taxonomy += row(value);
          gold += row(value);
        }
        for (const std::string& value : slot.hidden) gold += row(value);
      }
    }
    folder.write("listings.csv", listings);
    folder.write("taxonomy.csv", taxonomy);
    folder.write("gold.csv", gold);
  }

  Outcome train(std::string_view options) const {
    return run(fmt::format("train --suite . --no-vectors {}", options));
  }
};

TEST_F(Train, WritesAModelThatFindsValuesInAHeldOutCategory) {
  const Outcome training = train("--hold-out boats --episodes 4 --out models/new.json");
  ASSERT_EQ(training.status, 0) << training.log;
  EXPECT_THAT(training.out, AllOf(HasSubstr("value_map"), HasSubstr("Karts"), HasSubstr("Kites"),
                                  Not(HasSubstr("Boats")), Not(HasSubstr("nan"))));

  const Outcome discovery =
      run("discover --listings listings.csv --taxonomy taxonomy.csv --category Boats --no-vectors "
          "--link-model models/new.json --out out");
  ASSERT_EQ(discovery.status, 0) << discovery.log;
  EXPECT_THAT(cells_of(at("out") / kValuesReport, "value"),
              testing::Contains(testing::AnyOfArray(kColours.hidden)));
  EXPECT_EQ(nlohmann::json::parse(read_file(at("out/run.json"))).at("link_model").at("sha256"),
            sha256(read_file(at("models/new.json"))));
}

TEST_F(Train, GivesTheSameModelOnAnyNumberOfThreads) {
  ASSERT_EQ(train("--episodes 2 --threads 1 --out one.json").status, 0);
  ASSERT_EQ(train("--episodes 2 --threads 2 --out two.json").status, 0);
  EXPECT_TRUE(read_file(at("one.json")) == read_file(at("two.json")));
}

TEST_F(Train, CanLeaveOutEveryPart) {
  const Outcome outcome =
      train("--episodes 2 --without gcn cooccurrence shared-context poincare fasttext --out bare.json");
  ASSERT_EQ(outcome.status, 0) << outcome.log;
  EXPECT_EQ(nlohmann::json::parse(read_file(at("bare.json"))).at("without").size(), 5);
}

TEST_F(Train, BadUsageExitsWithTwoAndWritesNoModel) {
  for (const auto& [options, cause] : {std::pair{"--hold-out Garden", "matches no category"},
                                       {"--hold-out Karts Kites", "two categories"},
                                       {"--without magic", "--without"},
                                       {"--folds 1", "--folds"}}) {
    const Outcome outcome = train(fmt::format("--out model.json {}", options));
    EXPECT_EQ(outcome.status, 2) << options;
    EXPECT_THAT(outcome.log, HasSubstr(cause));
  }
  EXPECT_FALSE(std::filesystem::exists(at("model.json")));
}

}  // namespace
}  // namespace facetry

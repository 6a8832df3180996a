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
  const Outcome outcome = train(
      "--episodes 2 --without gcn cooccurrence shared-context poincare fasttext encoder --out bare.json");
  ASSERT_EQ(outcome.status, 0) << outcome.log;
  EXPECT_EQ(nlohmann::json::parse(read_file(at("bare.json"))).at("without").size(), 6);
}

TEST_F(Train, WritesAModelForEachFold) {
  ASSERT_EQ(train("--episodes 1 --folds 3 --fold-models folds --out all.json").status, 0);
  const std::vector<std::string> models = cells_of(at("folds/folds.csv"), "model");
  EXPECT_THAT(models, testing::UnorderedElementsAre("fold-1.json", "fold-2.json", "fold-3.json"));
  for (const std::string& model : models)
    EXPECT_NE(read_file(at("folds") / model), read_file(at("all.json")));
}

TEST_F(Train, LearnsFromAProjectsAnswers) {
  ASSERT_EQ(run("discover --listings listings.csv --taxonomy taxonomy.csv --no-vectors --out out").status, 0);
  const std::string training = "train --project out --no-vectors --episodes 20 --out own.json";
  EXPECT_THAT(run(training), testing::FieldsAre(2, "", HasSubstr("no answers")));

  std::string sheet = "id,category,verdict\n";
  const auto column = [&](const char* name) { return cells_of(at("out") / kValuesReport, name); };
  const std::vector<std::string> ids = column("id");
  const std::vector<std::string> categories = column("category");
  const std::vector<std::string> types = column("attribute_type");
  for (std::size_t row = 0; const std::string& value : column("value")) {
    const bool is_colour = std::ranges::count(kColours.hidden, value) > 0;
    if (types[row] == "Colour")
      sheet += fmt::format("{},{},{}\n", ids[row], categories[row], is_colour ? "yes" : "no");
    ++row;
  }
  folder.write("sheet.csv", sheet);
  const Outcome labelled = run("label out sheet.csv");
  ASSERT_EQ(labelled.status, 0) << labelled.log;
  const Outcome outcome = run(training);
  ASSERT_EQ(outcome.status, 0) << outcome.log;

  ASSERT_EQ(run("discover --listings listings.csv --taxonomy taxonomy.csv --no-vectors --link-model own.json "
                "--out new")
                .status,
            0);
  EXPECT_THAT(cells_of(at("new") / kValuesReport, "value"), testing::IsSupersetOf(kColours.hidden));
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

#include <nlohmann/json.hpp>

#include "tests/support/program.h"

namespace facetry {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr const char* kNoVectorsNote = "No pretrained vectors were used";

/// Runs with a cache of its own, whatever this machine's holds.
class VectorsOption : public ProgramTest {
 protected:
  VectorsOption() {
    folder.write("listings.csv", "title\nRed kart\nBlue kart\nGreen kite\n");
    folder.write("taxonomy.csv", "category,attribute_type,value\n,Colour,Red\n");
    folder.write("tiny.vec", "3 2\nred 1 0\nblue 0.9 0.1\nkart 0 1\n");
  }

  Outcome discover(std::string_view options) const {
    return run(fmt::format("discover --listings listings.csv --taxonomy taxonomy.csv --out out {}", options),
               "XDG_CACHE_HOME=cache");
  }

  nlohmann::json recorded_vectors() const {
    return nlohmann::json::parse(read_file(at("out/run.json"))).at("vectors");
  }
};

TEST_F(VectorsOption, NamedVectorsAreRecordedWithAFingerprint) {
  const Outcome outcome = discover("--vectors tiny.vec");
  ASSERT_EQ(outcome.status, 0) << outcome.log;
  EXPECT_THAT(outcome.log, Not(HasSubstr(kNoVectorsNote)));
  const nlohmann::json first = recorded_vectors();
  EXPECT_EQ(first.at("path"), at("tiny.vec").string());

  folder.write("tiny.vec", "3 2\nred 0 1\nblue 0.9 0.1\nkart 0 1\n");
  ASSERT_EQ(discover("--vectors tiny.vec").status, 0);
  EXPECT_NE(recorded_vectors().at("fingerprint"), first.at("fingerprint"));
}

TEST_F(VectorsOption, WithoutTheEncodersModelsTheJobRunsAndSaysWhatIsMissing) {
  const Outcome outcome = discover("--vectors tiny.vec");
  ASSERT_EQ(outcome.status, 0) << outcome.log;
  EXPECT_THAT(outcome.log,
              testing::AllOf(HasSubstr("span encoder did not run"), HasSubstr("facetry-fetch-model")));
}

TEST_F(VectorsOption, AnEmptyCacheMeansNoneAndTheSummarySaysSo) {
  const Outcome outcome = discover("");
  ASSERT_EQ(outcome.status, 0) << outcome.log;
  EXPECT_THAT(outcome.log, HasSubstr(kNoVectorsNote));
  EXPECT_TRUE(recorded_vectors().is_null());
}

TEST_F(VectorsOption, NoVectorsLeavesTheCachedModelUnread) {
  // A damaged model, so that reading it shows.
  std::filesystem::create_directories(at("cache/facetry/all-MiniLM-L6-v2"));
  folder.write("cache/facetry/all-MiniLM-L6-v2/model.safetensors", "damaged");
  folder.write("cache/facetry/all-MiniLM-L6-v2/vocab.txt", "red\n");
  EXPECT_THAT(discover("").log, HasSubstr("all-MiniLM-L6-v2"));

  const Outcome outcome = discover("--no-vectors");
  ASSERT_EQ(outcome.status, 0) << outcome.log;
  EXPECT_THAT(outcome.log, HasSubstr(kNoVectorsNote));
  EXPECT_TRUE(recorded_vectors().is_null());
}

TEST_F(VectorsOption, BadUsageExitsWithTwo) {
  for (const char* options :
       {"--vectors missing.vec", "--vectors listings.csv", "--vectors tiny.vec --no-vectors"})
    EXPECT_EQ(discover(options).status, 2) << options;
}

}  // namespace
}  // namespace facetry

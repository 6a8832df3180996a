#include <facetry/facetry.h>
#include <gmock/gmock.h>

#include <cmath>
#include <fstream>

#include "tests/support/scratch_folder.h"

namespace facetry {
namespace {

using testing::Contains;
using testing::Field;
using testing::HasSubstr;
using testing::Not;

/// Made-up karts, each with a brand and a colour.
Input karts_in_memory() {
  const std::vector<std::string> brands{"Torvex", "Kyomaru", "Wexel", "Pellico", "Zorbo"};
  const std::vector<std::string> colours{"Red", "Blue", "Black", "Green", "Yellow", "Purple"};
  TableInput::Rows listings{{"id", "category", "title", "price"}};
  for (const std::string& brand : brands) {
    for (const std::string& colour : colours) {
      for (const char* product : {" Racing Kart ", " Pedal Kart "})
        listings.push_back({std::to_string(listings.size()), "Toys",
                            std::string(brand).append(product).append(colour), "20"});
    }
  }
  TableInput::Rows taxonomy{{"category", "attribute_type", "value"}};
  for (std::size_t i = 0; i < 3; ++i)
    taxonomy.insert(taxonomy.end(), {{"Toys", "Brand", brands[i]}, {"Toys", "Colour", colours[i]}});
  return {.listings = {{"listings", listings}}, .taxonomy = TableInput("taxonomy", taxonomy)};
}

std::vector<std::pair<std::string, float>> scores_of(const DiscoverResult& result) {
  std::vector<std::pair<std::string, float>> scores;
  for (const ProposedValue& value : result.categories.at(0).findings.values)
    scores.emplace_back(value.phrase.text, value.score);
  return scores;
}

const VectorChoice kNoVectors{false};

TEST(Api, RowsInMemoryGiveWhatTheirFilesGive) {
  const ScratchFolder folder;
  const auto as_file = [&](const TableInput& table) {
    std::ofstream file(folder.path() / table.path);
    for (const std::vector<std::string>& row : *table.rows) {
      for (const std::string& cell : row) file << cell << (&cell == &row.back() ? '\n' : ',');
    }
    return folder.path() / table.path;
  };
  const Input memory = karts_in_memory();
  const Input files{.listings = {as_file(memory.listings[0])}, .taxonomy = as_file(*memory.taxonomy)};
  const auto scores = scores_of(discover({.input = memory, .vectors = kNoVectors}));
  EXPECT_THAT(scores, Contains(testing::Key("Zorbo")));
  EXPECT_EQ(scores,
            scores_of(discover({.input = files, .project = folder.path() / "out", .vectors = kNoVectors})));
}

TEST(Api, TagsGroupsAndJudgesWithoutAProject) {
  const TaggingOptions tagging{.input = karts_in_memory(), .vectors = kNoVectors};
  const TagResult tags = tag({tagging});
  EXPECT_EQ(tags.rows.size(), tags.mentions);
  EXPECT_THAT(tags.rows, Contains(testing::FieldsAre("1", "Toys", "Colour", "Red", "Red", "title", 19, 22,
                                                     testing::Gt(0.3))));
  EXPECT_THAT(tags.files, testing::IsEmpty());
  EXPECT_EQ(group_offers({tagging}).rows.size(), 60);
  const TableInput interactions("visits", {{"customer_id", "product_id"}, {"c", "1"}, {"c", "2"}});
  const AudienceResult audiences = find_audiences({.tagging = tagging, .interactions = interactions});
  EXPECT_EQ(audiences.rows.size(), 60);
  EXPECT_THAT(audiences.customers, testing::ElementsAre(Field(&CustomerRow::products, 2)));
}

TEST(Api, GoesFromARoundToAnExportAndASearch) {
  const ScratchFolder folder;
  const std::filesystem::path project = folder.path() / "out";
  discover({.input = karts_in_memory(), .project = project, .vectors = kNoVectors});
  tag({{.project = project, .vectors = kNoVectors}});
  const std::vector<Question> questions =
      write_round({.project = project, .strategy = Strategy::top}).questions;
  const auto zorbo = std::ranges::find(questions, "Zorbo", &Question::value);
  ASSERT_NE(zorbo, questions.end());
  const TableInput sheet("sheet", {{"id", "verdict", "correct_type"}, {zorbo->id, "yes", "Brand"}});
  EXPECT_EQ(label({.project = project, .sheet = sheet, .by = "first"}).intake.added.size(), 1);
  EXPECT_THAT(attention_needed(project).stale_commands, testing::ElementsAre("tag"));
  EXPECT_THAT(export_project({.project = project}).contents, HasSubstr("Toys,Brand,Zorbo"));
  EXPECT_EQ(search({.project = project, .query = "brand:zorbo"}).totals.listings, 12);
}

TEST(Api, ErrorsNameItsOwnOptionsAndNotTheCommandLines) {
  const auto names = [](const char* option) {
    return testing::ThrowsMessage<InputError>(testing::AllOf(HasSubstr(option), Not(HasSubstr("--"))));
  };
  Input input = karts_in_memory();
  input.category = "Garden";
  EXPECT_THAT([&] { discover({input}); }, names("`category`"));
  EXPECT_THAT(
      [] {
        check_input({.listings = {{"feed", {{"a", "b"}, {"1", "2"}}}}});
      },
      names("`title_column`"));
  EXPECT_THAT([] { tag({}); }, names("`listings`"));
  EXPECT_THAT([] { write_round({"nowhere"}); }, names("`discover`"));

  const TaggingOptions tagging{.input = karts_in_memory()};
  EXPECT_THAT([&] { discover({.input = tagging.input, .precision = NAN}); }, names("`precision`"));
  EXPECT_THAT([&] { tag({.tagging = tagging, .format = std::set<std::string>{"xml"}}); }, names("`format`"));
  EXPECT_THAT([&] { group_offers({.tagging = tagging, .min_similarity = 2}); }, names("`min_similarity`"));
  EXPECT_THAT([] { train({.suite = {}, .out = {}, .folds = 0}); }, names("`folds`"));
  EXPECT_THAT([] { merge({}); }, names("`parts`"));
}

}  // namespace
}  // namespace facetry

#include "eval/answer_key.h"

#include <gmock/gmock.h>

#include "tests/support/scratch_folder.h"
#include "tests/support/tables.h"

namespace facetry {
namespace {

TEST(AnswerForm, DropsCaseAndPunctuationButKeepsAccents) {
  for (const auto& [text, form] : {std::pair{"Men's 16.1MP", "mens 16 1 mp"},
                                   {" Li-Po! ", "li po"},
                                   {"CRÈME", "crème"},
                                   {"Größe", "grösse"},
                                   {"ＸＬ红色", "xl 红 色"},
                                   {"+++", ""}}) {
    EXPECT_EQ(answer_form(text), form);
    EXPECT_EQ(answer_form(form), form);
  }
}

TEST(AnswerKeys, CountTheListingsThatHoldAWholePhrase) {
  const std::vector<Listing> listings{
      {"", "Dark-red kart, dark red", "Dark red."}, {"", "Kart", "In DARK RED"}, {"", "Reddish dark", "Red"}};
  const AnswerKey answers({}, {}, listings, /*judged_from=*/3);
  EXPECT_EQ(answers.listings("dark red"), 2);
  EXPECT_EQ(answers.listings("red"), 3);
  EXPECT_EQ(answers.listings("dish"), 0);
  EXPECT_TRUE(answers.is_too_rare("dark red"));
  EXPECT_FALSE(answers.is_too_rare("red"));
  EXPECT_FALSE(answers.is_too_rare("dish")) << "a phrase in no listing is simply wrong";
}

class SuiteFolder : public testing::Test {
 protected:
  SuiteFolder() {
    folder.write("listings.csv", "category,title\nToys//Karts,Sky Blue kart\nToys//Kites,Red kite\n");
    folder.write("taxonomy.csv", "category,attribute_type,value\nToys,Colour,Red\n");
    folder.write("gold.csv",
                 "category,attribute_type,value\ntoys > karts,Colour,Sky-Blue\ntoys > karts,?,Clear\n");
  }

  ScratchFolder folder;
};

TEST_F(SuiteFolder, GivesTheCategoriesThatHaveAnswers) {
  folder.write("judged_from.json", R"({"Toys//Karts": 2})");
  const std::vector<SolvedCategory> suite = read_suite(folder.path());
  ASSERT_EQ(suite.size(), 1);
  EXPECT_EQ(suite[0].category.name, "Toys//Karts");
  EXPECT_EQ(suite[0].category.types.size(), 1);
  EXPECT_EQ(suite[0].answers.values(), (AnswerKey::ValuesByType{{"Colour", {"sky blue"}}}));
  EXPECT_TRUE(suite[0].answers.is_unsure("clear"));
  EXPECT_TRUE(suite[0].answers.is_too_rare("kart"));
}

TEST_F(SuiteFolder, IsRefusedWithTheFileAtFault) {
  const auto read = [&] { read_suite(folder.path()); };
  folder.write("gold.csv", "category,attribute_type,value\nGarden,Colour,Blue\n");
  EXPECT_THAT(read, rejects_with("gold.csv", "names no category"));
  folder.write("judged_from.json", R"({"Toys//Karts": "many"})");
  EXPECT_THAT(read, rejects_with("judged_from.json", "number of listings"));
  std::filesystem::remove(folder.path() / "gold.csv");
  EXPECT_THAT(read, rejects_with("gold.csv"));
}

}  // namespace
}  // namespace facetry

#include <nlohmann/json.hpp>

#include "base/text.h"
#include "tests/tools/shop_program.h"

namespace facetry {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class Tag : public ShopTest {
 protected:
  Tag() {
    folder.write("taxonomy.csv",
                 "category,attribute_type,value,synonyms\nTech,Storage,64 GB,\nTech,Storage,128 "
                 "GB,\nSport,Colour,Red,红色\n");
  }

  static constexpr std::string_view kTag = "tag --no-vectors --listings shop.csv ";

  Outcome tag(std::string_view options) const { return run(fmt::format("{}{}", kTag, options)); }
};

TEST_F(Tag, WritesEachFormatWithOffsetsInCodePoints) {
  ASSERT_EQ(tag("--taxonomy taxonomy.csv --out out --format jsonl,columns,conll").status, 0);
  EXPECT_THAT(read_file(at("out/mentions.csv")),
              AllOf(HasSubstr("\n'=1+1,Sport,Colour,Red,红色,title,7,9,"),
                    HasSubstr("\nlarge,Tech//Phones,Storage,128 GB,128GB,title,15,20,")));
  EXPECT_EQ(by_id("out/attributes.csv", "Storage").at("small1"), "64 GB");
  EXPECT_THAT(read_file(at("out/mentions.conll")),
              HasSubstr("128\tB-Storage\tB-feature\nGB\tI-Storage\tI-feature\n"));
  const std::vector<std::string> lines = split(read_file(at("out/mentions.jsonl")), '\n');
  ASSERT_EQ(lines.size(), 12);
  for (const std::string& line : lines) {
    const auto listing = nlohmann::json::parse(line);
    const std::u32string title = std::filesystem::path(listing["title"].get<std::string>()).u32string();
    for (const auto& mention : listing["mentions"]) {
      const std::size_t start = mention["start"];
      EXPECT_EQ(
          std::filesystem::path(title.substr(start, mention["end"].get<std::size_t>() - start)).string(),
          mention["text"].get<std::string>());
    }
  }
}

TEST_F(Tag, ASavedModelGivesTheSameWithoutTraining) {
  tag("--taxonomy taxonomy.csv --out out --threads 3");
  const std::string first = read_file(at("out/mentions.csv"));
  EXPECT_THAT(tag("--out out").log, HasSubstr("Learnt 0 models, and reused 2"));
  EXPECT_EQ(read_file(at("out/mentions.csv")), first);
  EXPECT_EQ(run("tag --no-vectors --listings - --model out --out next --threads 1 <shop.csv").status, 0);
  EXPECT_EQ(read_file(at("next/mentions.csv")), first);
  EXPECT_THAT(tag("--out out --retrain --threads 1").log, HasSubstr("Learnt 2 models"));
  EXPECT_EQ(read_file(at("out/mentions.csv")), first);
}

TEST_F(Tag, TheLatestTaxonomyHoldsAndNoEarlierOutputStays) {
  folder.write("older.csv", "category,attribute_type,value\nSport,Wood,Maple\n");
  run("discover --no-vectors --listings shop.csv --taxonomy older.csv --out out");
  tag("--taxonomy taxonomy.csv --out out --format jsonl");
  EXPECT_THAT(tag("--out out --format csv").log, HasSubstr("Learnt 0"));
  EXPECT_FALSE(exists(at("out/mentions.jsonl")));
}

TEST_F(Tag, MinConfidenceOnlyFilters) {
  tag("--taxonomy taxonomy.csv --out out --min-confidence 0.9");
  EXPECT_THAT(cells_of(at("out/mentions.csv"), "confidence"),
              AllOf(Not(testing::IsEmpty()), testing::Each(testing::Ge("0.900"))));
}

TEST_F(Tag, UsesWhatWasAcceptedInTheProject) {
  ASSERT_EQ(run("discover --no-vectors --listings shop.csv --taxonomy taxonomy.csv --out out").status, 0);
  tag("--out out");
  run("round out --total 1 --sheet round.csv");
  const std::string asked = cells_of(at("round.csv"), "id").at(0);
  folder.write("sheet.csv",
               fmt::format("id,verdict,correct_type,correct_value\n{},yes,Trait,Chosen\n", asked));
  const Outcome labelled = run("label out sheet.csv");
  ASSERT_EQ(labelled.status, 0) << labelled.log;
  EXPECT_THAT(tag("--out out").log, HasSubstr("Learnt 1 model,"));
  EXPECT_THAT(read_file(at("out/mentions.csv")), HasSubstr(",Trait,Chosen,"));
}

TEST_F(Tag, BadInputIsNamedAndCostsNoResults) {
  tag("--out out");
  const std::string before = read_file(at("out/mentions.csv"));
  folder.write("labelled.csv", "category,title,attribute_type,value\nSport,Red Kart,,Red\n");
  EXPECT_THAT(tag("--labelled labelled.csv --out out"),
              testing::FieldsAre(2, "", HasSubstr("labelled.csv, row 2")));
  EXPECT_THAT(tag("--model nowhere --out out"), testing::FieldsAre(2, "", HasSubstr("has no model")));
  EXPECT_EQ(read_file(at("out/mentions.csv")), before);
}

}  // namespace
}  // namespace facetry

#include "base/text.h"
#include "tests/tools/shop_program.h"

namespace facetry {
namespace {

using Merging = ShopTest;

TEST_F(Merging, ShardsKeepSpellingsAndPoolsTogether) {
  folder.write("counts.csv",
               "category,rows\nToys//Karts,900\nBaby,500\ntoys > "
               "karts,3\nToys//Kites,2\nToys//Kites//Box,1\nToys,700\n,400\n");
  EXPECT_THAT(split(run("shard counts.csv --rows 1").out, '\n'),
              testing::ElementsAre("3", "1", "3", "2", "2", "2", "0"));
  folder.write("counts.csv", "category,rows\nToys,\"1,200\"\n");
  EXPECT_THAT(run("shard counts.csv"), testing::FieldsAre(2, "", testing::HasSubstr("no whole number")));
}

TEST_F(Merging, KeepsEachPartsLabelledTitles) {
  for (const std::string name : {"Karts", "Kites"}) {
    folder.write("feed.csv", fmt::format("category,title\n{0},Zorbo Red {0}\n{0},Wexel Blue {0}\n", name));
    folder.write(
        "labelled.csv",
        fmt::format("category,title,attribute_type,value\n{0},Zorbo Red {0},Hue of {0},Red\n", name));
    run("discover --no-vectors --listings feed.csv --out " + name);
    ASSERT_EQ(run("tag --no-vectors --labelled labelled.csv --out " + name).status, 0);
  }
  ASSERT_EQ(run("merge Karts Kites --out merged").status, 0);
  ASSERT_EQ(run("tag --retrain --out merged").status, 0);
  EXPECT_THAT(cells_of(at("merged/mentions.csv"), "attribute_type"),
              testing::IsSupersetOf({"Hue of Karts", "Hue of Kites"}));
}

TEST_F(Merging, GivesWhatOneRunWould) {
  std::map<std::string, std::string> feeds;
  for (const std::string& line : split(read_file(at("shop.csv")), '\n')) {
    for (const std::string name : {"Tech", "Sport"}) {
      if (line.starts_with("id,") || line.find(',' + name) != std::string::npos) feeds[name] += line + '\n';
    }
  }
  folder.write("taxonomy.csv", "category,attribute_type,value\n,Brand,Nike\n,Brand,Apple\n");
  for (const auto& [name, feed] : feeds) folder.write(name + ".csv", feed);
  for (const char* name : {"shop", "Tech", "Sport"}) {
    for (const char* command : {"discover", "tag"})
      run(fmt::format("{0} --no-vectors --listings {1}.csv --taxonomy taxonomy.csv --out {1}", command,
                      name));
  }
  ASSERT_EQ(run("merge Tech Sport --taxonomy taxonomy.csv --out merged").status, 0);
  for (const char* report :
       {"proposed_values.csv", "new_types.csv", "synonyms.csv", "mentions.csv", "report.html"})
    EXPECT_EQ(read_file(at("merged") / report), read_file(at("shop") / report)) << report;
  EXPECT_THAT(run("search merged price:90..300").log, testing::HasSubstr("4 listings match"));

  // An answer that came after the parts were run.
  run("round merged --total 1 --sheet round.csv");
  folder.write("sheet.csv",
               fmt::format("id,verdict,correct_type\n{},yes,Trait\n", cells_of(at("round.csv"), "id").at(0)));
  run("label merged sheet.csv");
  run("merge Tech Sport --taxonomy taxonomy.csv --out merged");
  EXPECT_THAT(cells_of(at("merged/proposed_values.csv"), "attribute_type"), testing::Contains("Trait"));
  EXPECT_THAT(run("merge Tech shop --out merged"),
              testing::FieldsAre(2, "", testing::HasSubstr("Two parts")));
}

}  // namespace
}  // namespace facetry

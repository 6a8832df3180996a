#include "tests/tools/label_program.h"

namespace facetry {
namespace {

class EncodingOption : public LabelProgram {};

TEST_F(EncodingOption, ReachesEveryFileThatACommandReads) {
  struct Reading {
    std::string command;
    const char* file;
    const char* bytes;
  };
  const std::string feed = " --no-vectors --listings shop.csv --out tagged ";
  folder.write("shop.csv", "id,title\n1,Red Café Kart\n");
  create_directory(at("suite"));
  folder.write("suite/listings.csv", "title\nKart\n");
  folder.write("suite/taxonomy.csv", "category,attribute_type,value\n,Colour,Red\n");
  const char* const taxonomy = "category,attribute_type,value\n,Colour,Cr\xE8me\n";
  for (const auto& [command, file, bytes] : std::vector<Reading>{
           {"discover --check --listings old.csv", "old.csv", "title\nCaf\xE9\n"},
           {"discover --check --listings shop.csv --taxonomy old.csv", "old.csv", taxonomy},
           {"merge out --out merged --taxonomy old.csv", "old.csv", taxonomy},
           {"train --no-vectors --suite suite --hold-out None --out model", "suite/gold.csv", taxonomy},
           {"label out old.csv", "old.csv", "id,verdict,note\n,,5 \x80\n"},
           {"answers out --remap old.csv", "old.csv", "category,new_category\nCaf\xE9,Tea\n"},
           {"answers out --restore old.csv", "old.csv", "id\nCaf\xE9\n"},
           {"shard old.csv", "old.csv", "category,rows\nCaf\xE9,5\n"},
           {"tag" + feed + "--labelled old.csv", "old.csv", "title,type,value\nCaf\xE9 Kart,Brand,Caf\xE9\n"},
           {"offers" + feed + "--rules old.csv", "old.csv", "phrase,audience\nb\xE9ret,male\n"},
           {"audience" + feed + "--rules old.csv", "old.csv", "phrase,audience\nb\xE9ret,male\n"},
           {"audience" + feed + "--interactions old.csv", "old.csv", "customer_id,product_id\nZo\xEB,1\n"}}) {
    folder.write(file, bytes);
    const Outcome refused = run(command);
    EXPECT_EQ(refused.status, 2) << command;
    EXPECT_THAT(refused.log, testing::ContainsRegex(fmt::format("{}, row 2: .*--encoding", file))) << command;
    EXPECT_THAT(run(command + " --encoding windows-1252").log, testing::Not(testing::HasSubstr("--encoding")))
        << command;
  }
  EXPECT_EQ(run("shard old.csv --encoding ansi").status, 2);
}

}  // namespace
}  // namespace facetry

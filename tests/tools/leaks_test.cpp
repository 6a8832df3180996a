#include <nlohmann/json.hpp>

#include "io/feed/contact_details.h"
#include "tests/support/program.h"
#include "tests/support/tables.h"

namespace facetry {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

using Leaks = ProgramTest;

TEST_F(Leaks, NoFileHoldsAContactDetail) {
  std::string feed = "id,category,title,description,seller\n";
  for (int i = 0; i < 40; ++i) {
    feed += fmt::format("{0},Toys,Wexel 202 555 0147 {1} Kart K{0},Ask zoë@mail.example,s{0}@mail.example\n",
                        i, i % 2 == 0 ? "Red" : "Blue");
  }
  folder.write("feed.csv", feed);
  folder.write("taxonomy.csv", "category,attribute_type,value\nToys,Colour,Red\nToys,Colour,Blue\n");
  for (const char* command :
       {"discover --taxonomy taxonomy.csv", "tag --format jsonl --format columns --format conll", "offers"})
    ASSERT_EQ(run(fmt::format("{} --no-vectors --listings feed.csv --out out", command)).status, 0)
        << command;
  run("export out --format bulk --to out/bulk.ndjson");
  for (const auto& file : std::filesystem::recursive_directory_iterator(at("out"))) {
    if (!file.is_regular_file()) continue;
    for (const char* detail : {"555 0147", "mail.example"})
      EXPECT_EQ(read_file(file).find(detail), std::string::npos) << file;
  }

  const std::vector<std::string> texts = cells_of(at("out/mentions.csv"), "text");
  EXPECT_THAT(texts, testing::Each(Not(HasSubstr(kMask))));
  const auto red = std::ranges::find(texts, "Red") - texts.begin();
  EXPECT_EQ(cells_of(at("out/mentions.csv"), "start").at(red), "19");
  EXPECT_THAT(run(R"(search out '"red kart"')").log, HasSubstr("20 listings match"));
  for (const char* query : {"0147", R"('"wexel red"')"})
    EXPECT_THAT(run(fmt::format("search out {}", query)).log, testing::StartsWith("0 listings")) << query;
}

TEST_F(Leaks, NoOutputDrivesATerminal) {
  const std::string title = "Red \u009B2J \u202Ekart\u202C \x7F";
  // The output is long, so that some characters lie across the ends of buffers.
  std::string feed = "id,category,title\n";
  for (int i = 0; i < 500; ++i) feed += fmt::format("{},To\u009Bys,{} 红色\n", i, title);
  folder.write("feed\x1B[2J.csv", feed);
  for (const char* command :
       {"discover --check --listings feed*", "tag --no-vectors --listings feed* --out out", "search out kart",
        "search out kart --format csv --limit 0", "search out kart --format json",
        "search 'no\x1B[2J\rne' kart", "search out --format '\x1B[2J'", "'\x1B[2J\x9B'"}) {
    const Outcome outcome = run(command);
    const std::string shown = outcome.out + outcome.log;
    for (const char* control : {"\x1B", "\u009B", "J\x9B", "\u202Ekart\u202C", "\x7F", "\rn"})
      EXPECT_THAT(shown, Not(HasSubstr(control))) << command;
  }
  const auto hits = nlohmann::json::parse(run("search out kart --format json --limit 0").out)["hits"];
  ASSERT_EQ(hits.size(), 500);
  for (const auto& hit : hits) EXPECT_EQ(hit["title"], title + " 红色");
  EXPECT_THAT(run("search out kart --format csv").out, ContainsRegex("红色\r\n$"));
}

}  // namespace
}  // namespace facetry

#include <nlohmann/json.hpp>

#include "tests/tools/label_program.h"

namespace facetry {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class ExportProgram : public LabelProgram {
 protected:
  void SetUp() override {
    LabelProgram::SetUp();
    answer({{"Yellow", "yes"}, {"Purple", "no"}, {"Zorbo", "yes"}});
    succeed("label out filled.csv --by first");
  }
};

TEST_F(ExportProgram, DiscoverReadsItBackAndNoticesWhatTheTeamRemoves) {
  succeed("export out --format csv --to taxonomy.csv --force");
  const std::string exported = read_file(at("taxonomy.csv"));
  EXPECT_THAT(cells_of(at("taxonomy.csv"), "value"),
              testing::AllOf(Contains("Yellow"), Not(Contains("Purple")), Not(Contains("Orange"))));
  discover();
  succeed("export out --format csv --to again.csv");
  EXPECT_EQ(read_file(at("again.csv")), exported);

  folder.write("taxonomy.csv", std::string(exported).replace(exported.find("Yellow"), 6, "Silver"));
  discover();
  EXPECT_THAT(cells_of(values_report(), "value"), Not(Contains("Yellow")));
  EXPECT_THAT(succeed("export out --format xlsx --to later.xlsx").log,
              HasSubstr("removed from your taxonomy: \"Yellow\""));
  EXPECT_THAT(cells_of(at("later.xlsx"), "value"), Not(Contains("Yellow")));
}

TEST_F(ExportProgram, ListsTheChangesSinceADay) {
  succeed("export out --format csv --to all.csv --changes-since 2020-01-01");
  EXPECT_THAT(cells_of(at("all.csv"), "value"), ElementsAre("Yellow", "Zorbo"));
  EXPECT_THAT(cells_of(at("all.csv"), "category_id"), ElementsAre("7", "7"));
  EXPECT_THAT(cells_of(at("all.csv"), "approved_by"), ElementsAre("first", "first"));
  succeed("export out --format json --to none.json --changes-since 2999-01-01T08:00");
  EXPECT_THAT(nlohmann::json::parse(read_file(at("none.json"))), IsEmpty());
  for (const char* day : {"01/02/2027", "2027-02-30", "yesterday"})
    EXPECT_EQ(run(std::string("export out --format csv --to bad.csv --changes-since ") + day).status, 2)
        << day;
}

TEST_F(ExportProgram, WritesEveryFormatButOverwritesNothingUnasked) {
  for (const std::string format : {"json", "akeneo", "skos"}) {
    const std::string command = fmt::format("export out --format {0} --to {0}.txt", format);
    succeed(command);
    EXPECT_THAT(read_file(at(format + ".txt")), HasSubstr("Zorbo")) << format;
    EXPECT_EQ(run(command).status, 2) << format;
  }
  EXPECT_THAT(read_file(at("akeneo.txt")), testing::StartsWith("code;label-en_US;attribute;sort_order\r\n"));
  EXPECT_EQ(nlohmann::json::parse(read_file(at("json.txt")))["categories"][0]["attribute_types"][0]["name"],
            "Brand");
}

}  // namespace
}  // namespace facetry

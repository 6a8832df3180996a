#include <array>

#include "tests/support/program.h"

namespace facetry {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

/// Two categories of shirts, in which each brand has its own line and each size two spellings.
class Similar : public ProgramTest {
 protected:
  void discover(std::string_view options = "") const {
    constexpr std::array kBrands{"Torvex Glide", "Kyomaru Summit", "Wexel Harbor"};
    constexpr std::array kColours{"Red", "Blue", "Green", "Black"};
    constexpr std::array kSizes{"Small", "S", "Medium", "M", "Large", "L"};
    std::string listings = "category,title\n";
    for (int i = 0; i < 3 * 4 * 6; ++i) {
      for (const char* category : {"Tops//Shirts", "../Vests"}) {
        listings += fmt::format("{},{} {} Shirt Size {}\n", category, kBrands.at(i % 3),
                                kColours.at(i / 3 % 4), kSizes.at(i / 12));
      }
    }
    folder.write("listings.csv", listings);
    folder.write("taxonomy.csv",
                 "category,attribute_type,value\n,Colour,Red\n,Colour,Blue\n,Size,Small\n,Size,Large\n"
                 ",Brand,Torvex\n,Brand,Kyomaru\n,Line,Glide\n,Line,Summit\n,Line,Harbor\n");
    const Outcome outcome = run(fmt::format(
        "discover --listings listings.csv --taxonomy taxonomy.csv --no-vectors --out out {}", options));
    ASSERT_EQ(outcome.status, 0) << outcome.log;
    std::filesystem::remove(at("listings.csv"));
  }

  void expect_refusal(std::string_view arguments, const std::string& words) const {
    const Outcome outcome = run(fmt::format("similar out {}", arguments));
    EXPECT_EQ(outcome.status, 2) << arguments;
    EXPECT_THAT(outcome.log, HasSubstr(words));
  }
};

TEST_F(Similar, AnswersFromTheFolderAlone) {
  discover();
  const Outcome nearest = run("similar out --category tops RED --top 3", "LD_DEBUG=files");
  EXPECT_EQ(nearest.status, 0);
  EXPECT_THAT(nearest.out, AllOf(HasSubstr("Red: 18 listings, known Colour"),
                                 ContainsRegex("Blue +18 +known Colour"), Not(HasSubstr("Vests"))));
  EXPECT_THAT(nearest.log, Not(HasSubstr("libtorch")));
  EXPECT_THAT(run("similar out --category tops --as small S large --top 1").out, ContainsRegex(" L +12 "));
  EXPECT_THAT(run("similar out --category tops Kyomaru --as Torvex Glide --top 1").out,
              HasSubstr(" Summit "));
}

TEST_F(Similar, SaysWhatIsMissing) {
  expect_refusal("red", "Run `facetry discover` with --listings");
  discover();
  expect_refusal("--category Shrts red", "The nearest are \"Tops//Shirts\"");
  expect_refusal("Kyomarru", "The nearest spellings are \"Kyomaru\"");
  expect_refusal("red --as small", "--as");
}

TEST_F(Similar, ARerunOfOneCategoryKeepsTheOthers) {
  discover();
  discover("--category Tops --method published");
  expect_refusal("--category Tops red", "default method");
  EXPECT_THAT(run("similar out red").out, HasSubstr("../Vests"));
}

}  // namespace
}  // namespace facetry

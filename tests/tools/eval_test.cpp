#include "tests/support/program.h"

namespace facetry {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;

using Eval = ProgramTest;

TEST_F(Eval, HiddenValuesOfTheSampleComeBack) {
  const Outcome outcome =
      run("eval --listings sample/listings.csv --taxonomy sample/taxonomy.csv --category Toys --no-vectors");
  EXPECT_EQ(outcome.status, 0) << outcome.log;
  EXPECT_THAT(outcome.out, AllOf(HasSubstr("Cars & Trucks: 1000 listings"), HasSubstr("Hidden type "),
                                 ContainsRegex("Of 3 hidden values, [23] "), HasSubstr("count against")));
}

TEST_F(Eval, AThinTaxonomyGetsAReason) {
  folder.write("listings.csv", "category,title\nKarts,Red kart\nKites,Blue kite\n");
  folder.write("taxonomy.csv", "category,attribute_type,value\nKarts,Colour,Red\nKarts,Colour,Mauve\n");
  const Outcome outcome =
      run("eval --pool-below 0 --listings listings.csv --taxonomy taxonomy.csv --no-vectors");
  EXPECT_EQ(outcome.status, 0) << outcome.log;
  EXPECT_THAT(outcome.out, AllOf(HasSubstr("No value was hidden"), HasSubstr("nothing to hide"),
                                 HasSubstr("Nothing was measured")));
}

TEST_F(Eval, BadUsageExitsWithTwo) {
  EXPECT_EQ(run("eval --listings sample/listings.csv").status, 2);
  EXPECT_EQ(run("eval --listings sample/listings.csv --taxonomy sample/taxonomy.csv --hide-types 101").status,
            2);
}

}  // namespace
}  // namespace facetry

#include "keywords/words/word_forms.h"

#include <gtest/gtest.h>

#include "keywords/spelling/quantity.h"

namespace facetry {
namespace {

TEST(WordForms, AShapeHasOneSignForEachRun) {
  EXPECT_EQ(letter_digit_shape("xr--250s"), "a-0a");
  EXPECT_EQ(letter_digit_shape(""), "");
}

TEST(WordForms, AParticipleEndsInEdOrIng) {
  EXPECT_TRUE(has_participle_ending("striped"));
  EXPECT_TRUE(has_participle_ending("folding"));
  EXPECT_FALSE(has_participle_ending("edge"));
}

TEST(WordForms, AUnitsNameInAnyLanguageGivesItsBaseUnit) {
  using Amount = std::pair<double, std::string_view>;
  EXPECT_EQ(in_base_unit(2, find_unit("kilograms").value()), Amount(2000, "g"));
  EXPECT_EQ(in_base_unit(2, find_unit("feet").value()), Amount(24, "inch"));
  EXPECT_EQ(in_base_unit(2, find_unit("zoll").value()), Amount(2, "inch"));
}

}  // namespace
}  // namespace facetry

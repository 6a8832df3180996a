#include "project/review/leases.h"

#include <gtest/gtest.h>

#include "tests/support/answers.h"

namespace facetry {
namespace {

TEST(Leases, HoldAQuestionFromOthersUntilTheyEnd) {
  Leases leases;
  const Leases::Clock::time_point start;
  leases.take(kKarts, "First", start,
              [](const auto& /*held*/) { return std::vector<Pick>{{{question_of("Colour", "Ash")}}}; });
  const auto held_from = [&](const char* category, const char* person, Leases::Clock::duration later) {
    std::size_t count = 0;
    leases.take(category, person, start + later, [&](const auto& held) {
      count = held.size();
      return std::vector<Pick>();
    });
    return count;
  };
  EXPECT_EQ(held_from(kKarts, "second", {}), 1);
  EXPECT_EQ(held_from(kKarts, "first", {}), 0);
  EXPECT_EQ(held_from("Toys//Kites", "second", {}), 0);
  EXPECT_EQ(held_from(kKarts, "second", 2 * Leases::kTerm), 0);
}

}  // namespace
}  // namespace facetry

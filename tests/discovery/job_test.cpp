#include "discovery/job.h"

#include <gmock/gmock.h>

#include <latch>
#include <stdexcept>

namespace facetry {
namespace {

std::vector<Category> uneven_categories() {
  return {{"small", std::vector<Listing>(1), {}},
          {"large", std::vector<Listing>(9), {}},
          {"middle", std::vector<Listing>(5), {}}};
}

Findings note_own_name(const Category& category) {
  Findings findings;
  findings.notes = {category.name};
  return findings;
}

TEST(Job, RunsTheLargestFirst) {
  std::vector<std::string> ended;
  run_side_by_side(
      uneven_categories(), note_own_name,
      {.threads = 1, .on_result = [&](const CategoryResult& one) { ended.push_back(one.category); }});
  EXPECT_THAT(ended, testing::ElementsAre("large", "middle", "small"));
}

TEST(Job, RunsSideBySideAndKeepsTheOrder) {
  const std::vector<Category> categories = uneven_categories();
  std::latch all_started(3);
  const auto wait_for_the_others = [&](const Category& category) {
    all_started.arrive_and_wait();
    return note_own_name(category);
  };
  const auto results = run_side_by_side(categories, wait_for_the_others, {.threads = 3});
  ASSERT_EQ(results.size(), categories.size());
  for (std::size_t i = 0; i < results.size(); ++i) {
    EXPECT_THAT(results[i].findings.notes, testing::ElementsAre(categories[i].name));
  }
}

TEST(Job, AFailureSparesTheOthers) {
  const auto fail_if_large = [](const Category& category) {
    if (category.name == "large") throw std::runtime_error("too large");
    return note_own_name(category);
  };
  const auto results = run_side_by_side(uneven_categories(), fail_if_large, {.threads = 2});
  EXPECT_EQ(results.at(1).failure, "too large");
  EXPECT_EQ(results.at(0).failure, std::nullopt);
  EXPECT_THAT(results.at(2).findings.notes, testing::ElementsAre("middle"));
}

}  // namespace
}  // namespace facetry

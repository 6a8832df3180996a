#include "project/answers/completion.h"

#include "tests/project/karts.h"

namespace facetry {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class Completing : public KartProject {
 protected:
  Completing() {
    ask();
    run_with({"Red", "Gray"});
  }

  /// As `discover` would, with these colours in the team's taxonomy.
  void run_with(const Texts& colours) {
    Taxonomy taxonomy;
    Taxonomy::Branch& toys = taxonomy.branches[CategoryPath("Toys")] = {"Toys", {}, "c1"};
    for (const std::string& colour : colours)
      toys.entries.push_back({"Colour", {colour, {}, "id " + colour}, {}, "t1"});
    set_taxonomy(taxonomy);
  }

  Texts rows(const CompletionOptions& options = {}) {
    Texts lines;
    for (const Texts& cells : taxonomy_table(complete_taxonomy(project, options).taxonomy))
      lines.push_back(cells[0] + ": " + cells[2] + (cells[3].empty() ? "" : "=" + cells[3]));
    return {lines.begin() + 1, lines.end()};
  }

  Texts removed() {
    Texts values;
    for (const Change& change : complete_taxonomy(project, {}).removed) values.push_back(change.value.text);
    return values;
  }
};

TEST_F(Completing, AddsOnlyWhatWasAcceptedUnlessAsked) {
  state.findings.values[1].status = Status::confident;
  keep_findings(state);
  take({row("Ash", "yes"), row("Teal", "no"), row("Slate", "yes"), row("Steel", "yes"), row("Brass", "yes")});
  take({row("Brass", "no")}, "second");
  EXPECT_THAT(rows(), ElementsAre("Toys: Red", "Toys: Gray", "Toys//Karts: Ash", "Toys//Karts: Gray=Slate",
                                  "Toys//Karts: Steel"));
  EXPECT_EQ(rows({.subtree = {}, .with_confident = true}).back(), "Toys//Karts: Burgundy");

  Texts changes;
  for (const Change& change : complete_taxonomy(project, {}).additions)
    changes.push_back(join_list(Texts{change.what, change.type_id, change.value.id, change.by}));
  EXPECT_THAT(changes, ElementsAre("new value|t1||first", "new synonym|t1|id Gray|first", "new type|||first",
                                   "new value|||first"));
}

TEST_F(Completing, AnAnswerForASubtreeStandsAtItsRootUnlessItHasAnException) {
  for (const char* name : {"Toys//Kites", "Toys//Boats"}) add_category({name, 10, {}});
  take({row("Ash", "yes", {.applies_to = "Toys"})});
  EXPECT_THAT(rows(), ElementsAre("Toys: Red", "Toys: Gray", "Toys: Ash"));

  Answer local = answer_to(question_of("Colour", "Ash", QuestionKind::value, "Toys//Kites"), kNo);
  project.answers().add({&local, 1});
  EXPECT_THAT(rows(), ElementsAre("Toys: Red", "Toys: Gray", "Toys//Boats: Ash", "Toys//Karts: Ash"));
}

TEST_F(Completing, AValueThatTheTeamRemovesIsFlaggedAndStaysOut) {
  take({row("Ash", "yes"), row("Teal", "yes")});
  run_with({"Red", "Ash"});
  run_with({});
  EXPECT_THAT(removed(), IsEmpty());
  run_with({"Red"});
  EXPECT_THAT(removed(), ElementsAre("Ash"));
  EXPECT_THAT(rows(), ElementsAre("Toys: Red", "Toys//Karts: Teal"));
  run_with({"Red", "Ash"});
  EXPECT_THAT(removed(), IsEmpty());
}

TEST_F(Completing, AValueThatTheTaxonomyNeverHadIsNotRemovedHoweverManyOthersItTakesIn) {
  take({row("Ash", "yes"), row("Teal", "yes"), row("Burgundy", "yes")});
  Answer lone = answer_to(question_of("Colour", "Mauve", QuestionKind::value, "Toys//Kites"), kYes);
  project.answers().add({&lone, 1});
  for (Texts colours{"Red"}; const char* adopted : {"Ash", "Teal", "Burgundy"}) {
    colours.emplace_back(adopted);
    run_with(colours);
    EXPECT_THAT(removed(), IsEmpty());
    EXPECT_EQ(rows().back(), "Toys//Kites: Mauve");  // Though that category has no listings.
  }
}

TEST_F(Completing, NamesWhatItLeavesOutBecauseItsTypeIsGone) {
  take({row("Zorbo", "yes"), row("Ash", "yes")});
  EXPECT_THAT(complete_taxonomy(project, {}).left_out,
              ElementsAre(testing::Field(&Unmatched::reason, testing::HasSubstr("Brand"))));
}

TEST_F(Completing, WhatWasExportedIsNoChangeOnceItIsReadBack) {
  for (const char* value : {"Gecko", "Lime"}) {
    propose("Colour", value);
    state.findings.values.back().phrase.variants = {lower_case(value), std::string(value) + "s"};
  }
  keep_findings(state);
  ask();
  take({row("Gecko", "", {.same_as = "Red"}), row("Lime", "yes"), row("Slate", "yes"), row("Steel", "yes")});
  const Texts exported = rows();
  set_taxonomy(complete_taxonomy(project, {}).taxonomy);
  EXPECT_EQ(rows(), exported);
  EXPECT_THAT(complete_taxonomy(project, {}).additions, IsEmpty());
}

TEST_F(Completing, APatternBringsTheValuesThatTurnedUpLater) {
  state.types.push_back({"Speed", {{"5 mph", {}}}, Policy::numeric});
  propose("Speed", "10 mph");
  keep();
  set_taxonomy({{{CategoryPath(kKarts), {kKarts, {{"Speed", {"5 mph", {}}}}}}}, {}});
  ask();
  take({row("<number> mph", "yes")});
  state.findings.values.push_back({"Speed", phrase("20 mph"), 1, Status::accepted, 0, {}});
  keep_findings(state);
  EXPECT_THAT(rows(), testing::UnorderedElementsAre("Toys//Karts: 5 mph", "Toys//Karts: 10 mph",
                                                    "Toys//Karts: 20 mph"));
}

}  // namespace
}  // namespace facetry

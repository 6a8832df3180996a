#include "base/random.h"
#include "project/answers/status.h"
#include "tests/project/karts.h"
#include "tests/support/tables.h"

namespace facetry {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::SizeIs;

class Labelling : public KartProject {
 protected:
  Labelling() { ask(); }
};

TEST_F(Labelling, AYesAddsAValueATypeOrASynonym) {
  take({row("Ash", "Yes"), row("Teal", "no"), row("Burgundy", "skip"), row("Steel", "y"),
        row("Slate", "yes")});
  EXPECT_THAT(values_of("Colour"), ElementsAre("Red", "Gray=Slate", "Ash"));
  EXPECT_THAT(values_of("Material"), ElementsAre("Steel"));
}

TEST_F(Labelling, ACorrectionCountsAsAYes) {
  take({row("Ash", "yes", {.correct_type = "Wood"}), row("Teal", "", {.correct_value = "Teal Blue"}),
        row("Burgundy", "no", {.same_as = "red"}), row("Brass", "no", {.correct_type = "colour"})});
  EXPECT_THAT(values_of("Colour"), ElementsAre("Red=Burgundy", "Gray", "Teal Blue=Teal", "Brass"));
  EXPECT_THAT(values_of("Wood"), ElementsAre("Ash"));
}

TEST_F(Labelling, ARowThatContradictsItselfIsQueried) {
  for (const FilledRow& doubtful :
       {row("Ash", "no", {.correct_value = "Ash Grey"}), row("Ash", "no", {.correct_type = "Colour"}),
        row("Ash", "no", {.correct_type = "wrong category"}), row("Slate", "no", {.same_as = "Gray"}),
        row("Ash", "skip", {.correct_type = "Brand"}), row("Ash", "skip", {.same_as = "Gray"}),
        row("Ash", "maybe", {.correct_value = "Ash Grey"})})
    EXPECT_THAT([&] { take({doubtful}); }, rejects_with("its verdict is")) << doubtful.number;
  EXPECT_THAT(project.answers().history(), IsEmpty());
}

TEST_F(Labelling, ACorrectionThatIsLikelyAMishapNeedsAnApostrophe) {
  for (const std::string text : {"n/a", "N/A", "not sure", "Brand?", "01:12", "1:12:00", "1:12 AM",
                                 "1.00E+05", "1,00E+05", "#NAME?", "#DIV/0!", "#N/A", "10-Jan"}) {
    for (const Reply& reply : {Reply{.correct_type = text}, Reply{.correct_value = text}})
      EXPECT_THAT([&] { take({row("Ash", "yes", reply)}); }, rejects_with("apostrophe")) << text;
    take({row("Ash", "yes", {.correct_value = '\'' + text})});
    EXPECT_EQ(values_of("Colour").back(), text + "=Ash");
  }
  for (const std::string text : {"1:12", "#10", "E5", "1/12", "Nano"})
    EXPECT_THAT(take({row("Ash", "yes", {.correct_value = text})}).added, SizeIs(1)) << text;
}

TEST_F(Labelling, APatternAcceptsJustTheVariantsThatAreLeft) {
  const Texts scales{"1/12", "1/14", "1/18", "1/32"};
  state.types.push_back({"Scale", {{"1/10", {}}}, Policy::numeric});
  for (const std::string& scale : scales) propose("Scale", scale);
  keep();
  ask();
  const auto is_pattern = [](const auto& entry) { return entry.second.kind == QuestionKind::pattern; };
  FilledRow pattern = row(std::ranges::find_if(asked, is_pattern)->first, "yes");
  pattern.variants = "12-Jan";
  EXPECT_THAT([&] { take({pattern}); }, rejects_with("variants has"));
  for (unsigned subset = 0; subset < 1U << scales.size(); ++subset) {
    Texts left;
    for (std::size_t i = 0; i < scales.size(); ++i) {
      if ((subset >> i & 1U) != 0) left.push_back(scales[i]);
    }
    pattern.variants = join_list(left);
    const std::vector<Answer> added = take({pattern}).added;
    left.emplace_back("1/10");
    EXPECT_THAT(values_of("Scale"), testing::UnorderedElementsAreArray(left));
    project.answers().undo(added);
  }
}

TEST_F(Labelling, ASheetWithoutANameOverturnsNoOtherSheet) {
  take({row("Ash", "yes"), row("Teal", "yes")}, "login", "one.csv");
  const std::vector rows{row("Ash", "no"), row("Teal", "yes")};
  IntakeOptions options{.sheet = "two.csv", .by = "login", .is_name_guessed = true};
  EXPECT_THAT([&] { take_answers(project, rows, options); },
              rejects_with("1 bad row", "overturn", "one.csv", "\"Ash\" is a value of Colour"));
  options.is_name_guessed = false;
  const Intake intake = take_answers(project, rows, options);
  ASSERT_THAT(intake.overturned, SizeIs(1));
  EXPECT_EQ(intake.overturned[0].earlier.question.value, "Ash");
}

TEST_F(Labelling, ARowThatTheReportsHaveDroppedIsKnownByItsCells) {
  const auto reported = [&](QuestionKind kind, const std::string& type, const std::string& value) {
    const std::string id = question_id(kind, kKarts, kind == QuestionKind::member ? "" : type,
                                       project.vocabulary().key_of(value));
    return FilledRow{++last_row, id, kKarts, type, value, "", "", "yes", {}, "", "Fast " + value + " kart"};
  };
  std::vector rows{
      reported(QuestionKind::value, "Colour", "Mauve"), reported(QuestionKind::value, "Brand", "1/12"),
      reported(QuestionKind::member, "Drive", "4WD"), reported(QuestionKind::synonym, "Colour", "Grau")};
  rows[1].value = "12-Jan";
  rows[3].known_value = "Gray";
  take(rows);
  EXPECT_THAT(values_of("Colour"), ElementsAre("Red", "Gray=Grau", "Mauve"));
  EXPECT_THAT(values_of("Brand"), ElementsAre("Torvex", "1/12"));
  EXPECT_THAT(values_of("Drive"), ElementsAre("4WD"));

  FilledRow mixed_up = reported(QuestionKind::value, "Colour", "Lilac");
  mixed_up.value = "Olive";
  EXPECT_THAT([&] { take({mixed_up}); }, rejects_with("its id is that of"));
}

TEST_F(Labelling, TheSameAsAnotherProposalAcceptsThatOne) {
  take({row("Ash", "", {.same_as = "Teal"})});
  EXPECT_THAT(values_of("Colour"), ElementsAre("Red", "Gray", "Teal=Ash"));
}

TEST_F(Labelling, ANewTypeThatIsNearlyAnExistingOneIsQueried) {
  for (const char* name : {"Color", "Colours", "Colur"}) {
    EXPECT_THAT([&] { take({row("Steel", "", {.correct_type = name})}); },
                rejects_with("nearly \"Colour\"", "`new_type`"));
  }
  take_answers(project, std::array{row("Steel", "", {.correct_type = "Color"})},
               {"sheet.csv", "first", {"Color"}});
  EXPECT_THAT(values_of("Color"), ElementsAre("Steel"));
}

TEST_F(Labelling, ASheetWithBadRowsIsRefusedWholeWithAllOfThem) {
  std::vector rows{row("Ash", "yes"),
                   row("Teal", "maybe"),
                   row("Zorbo", "", {.correct_value = "10-Jan"}),
                   row("Steel", "yes", {.applies_to = "Baby"}),
                   row("Brass", "", {.same_as = "Nothing"}),
                   row("Burgundy", "yes"),
                   row("Slate", "yes"),
                   row("Ash", "no")};
  rows[5].id = "v_0";
  rows[6].value = "Zorbo";  // One column was sorted alone.
  EXPECT_THAT([&] { take(rows); }, rejects_with("7 bad rows", "row 3: its verdict", "row 4: correct_value",
                                                "row 5: applies_to", "row 6: same_as", "row 7: this project",
                                                "row 8: its id", "row 9: an earlier row"));
  EXPECT_THAT(project.answers().history(), IsEmpty());
}

TEST_F(Labelling, AValueThatASpreadsheetSpoiltIsUnharmed) {
  const std::map<std::string, std::string> spoilt{
      {"1/10", "10-Jan"}, {"007", "7"}, {"3-5", "46086"}, {"Crème", "CrÃ¨me"}, {"+5 Pro", "#NAME?"}};
  for (const auto& [value, cell] : spoilt) propose("Brand", value);
  keep();
  ask();
  for (const auto& [value, cell] : spoilt) {
    FilledRow saved = row(value, "yes");
    saved.value = cell;
    take({saved});
    EXPECT_EQ(values_of("Brand").back(), value);
  }
}

TEST_F(Labelling, AnOldSheetThatComesAgainOverturnsNothing) {
  const std::vector old{row("Ash", "yes"), row("Teal", "", {.same_as = "Burgundy"})};
  take(old);
  take({row("Ash", "no")}, "first", "later.csv");
  EXPECT_THAT(take(old).added, IsEmpty());
  EXPECT_THAT(values_of("Colour"), ElementsAre("Red", "Gray", "Burgundy=Teal"));
}

TEST_F(Labelling, EachNewSheetIsAPersonsLastWord) {
  for (int turn = 0; turn < 6; ++turn) {
    take({row("Ash", turn % 2 == 0 ? "yes" : "no")}, "first", std::to_string(turn) + ".csv");
    EXPECT_EQ(values_of("Colour").back() == "Ash", turn % 2 == 0) << turn;
  }
  take({row("Ash", "yes", {.applies_to = "Toys"})}, "first", "5.csv");
  EXPECT_EQ(values_of("Colour").back(), "Ash");
}

TEST_F(Labelling, ASheetRevivesWhatWasUndoneOnlyIfAllOfItWas) {
  const std::vector rows{row("Ash", "yes"), row("Teal", "yes")};
  const std::vector<Answer> added = take(rows).added;
  project.answers().undo({added.data(), 1});
  EXPECT_EQ(take(rows).left_undone, 1);
  EXPECT_THAT(values_of("Colour"), ElementsAre("Red", "Gray", "Teal"));
  project.answers().undo(added);
  EXPECT_THAT(take(rows).added, SizeIs(2));
}

TEST_F(Labelling, AChainOfSynonymsIsTakenInAnyOrder) {
  take({row("Teal", "", {.same_as = "Burgundy"}), row("Burgundy", "", {.same_as = "Ash"}),
        row("Ash", "", {.same_as = "Gray"})});
  EXPECT_THAT(values_of("Colour"), ElementsAre("Red", "Gray=Ash|Burgundy|Teal"));
}

TEST_F(Labelling, ASynonymForASubtreeBringsItsValueAlong) {
  take({row("Ash", "yes"), row("Teal", "", {.same_as = "Ash", .applies_to = "Toys"})});
  const KnownValue value = project.decide("Toys//Kites", state.types).types[0].values.back();
  EXPECT_EQ(value.text, "Ash");
  EXPECT_THAT(value.synonyms, ElementsAre("Teal"));
}

TEST_F(Labelling, WhatIsDeletedFromTheVariantsIsNotAccepted) {
  propose("Brand", "Ötter");
  state.findings.values.back().phrase.variants = {"Öttr", "Ötta"};
  state.types.push_back({"Speed", {{"5 mph", {}}}, Policy::numeric});
  for (const char* value : {"10 mph", "20 mph"}) propose("Speed", value);
  keep();
  ask();
  std::vector rows{row("Ötter", "yes"), row("<number> mph", "yes")};
  rows[0].variants = "Öttr";
  rows[1].variants = "10 mph";
  take(rows);
  EXPECT_THAT(values_of("Brand"), ElementsAre("Torvex", "Ötter=Öttr"));
  EXPECT_THAT(values_of("Speed"), ElementsAre("5 mph", "10 mph"));
  EXPECT_THAT(decided().decisions,
              testing::Contains(testing::AllOf(testing::Field(&Decision::kind, Decision::Kind::not_value),
                                               testing::Field(&Decision::spellings, ElementsAre("20 mph")))));
}

TEST_F(Labelling, ARewordedValueCanBeAnsweredAgainFromItsRowInTheReport) {
  for (const auto& [value, type] : {std::pair("Ash", "Colour"), std::pair("Steel", "Material")}) {
    take({row(value, "", {.correct_value = "Reworded"})});
    state.findings.values = {
        {type, {comparable(value), "Reworded", {value}, 10, ""}, 1, Status::accepted, 0, {}}};
    keep();
    FilledRow reported{2, question_of(type, value).id, kKarts, type, "Reworded", value, "", "yes"};
    take({reported}, "first", "proposed_values.csv");
    EXPECT_THAT(values_of(type), testing::Contains(std::string("Reworded=") + value));
    reported.verdict = "no";
    take({reported}, "first", "proposed_values.csv");
    EXPECT_THAT(values_of(type), testing::Each(testing::Not(testing::StartsWith("Reworded"))));
  }
}

TEST_F(Labelling, WithoutTheStateOnlyRowsThatNeedTheTaxonomyAreRefused) {
  for (const char* name : {"cache", "state"}) std::filesystem::remove_all(folder.path() / name);
  Project bare(folder.path());
  for (const Reply& reply : {Reply{.correct_type = "Color"}, Reply{.same_as = "Grya"}}) {
    EXPECT_THAT(
        [&] {
          take_answers(bare, std::array{row("Ash", "", reply)}, {"sheet.csv", "first"});
        },
        rejects_with("`discover`"));
  }
  EXPECT_THAT(take_answers(bare, std::array{row("Ash", "yes")}, {"sheet.csv", "first"}).added, SizeIs(1));
}

TEST_F(Labelling, ARemappingMustWaitForTheRenamedCategory) {
  take({row("Ash", "yes")});
  const std::vector<Renaming> renamings{{"Toys", "", "Games"}};
  EXPECT_THAT([&] { remap(project, renamings); }, rejects_with("`discover`"));
  state.name = "Games//Karts";
  keep();
  EXPECT_EQ(remap(project, renamings), 1);
  EXPECT_EQ(take({row("Teal", "yes", {.applies_to = "Toys"})}).added.at(0).scope(), "Games");
}

TEST_F(Labelling, ASheetStillCountsWhenItsProposalsAreGone) {
  state.findings = {};
  keep();
  take({row("Ash", "yes")});
  EXPECT_THAT(values_of("Colour"), ElementsAre("Red", "Gray", "Ash"));
}

TEST_F(Labelling, NeitherOfTwoWhoDisagreeWinsUntilItIsSettled) {
  const std::int64_t first = take({row("Ash", "yes"), row("Teal", "yes")}).added[0].number;
  take({row("Ash", "", {.correct_type = "Brand"}), row("Teal", "yes")}, "second");
  EXPECT_THAT(decided().conflicts, ElementsAre(SizeIs(2)));
  EXPECT_THAT(values_of("Colour"), ElementsAre("Red", "Gray", "Teal"));
  EXPECT_THAT(values_of("Brand"), ElementsAre("Torvex"));

  settle_conflict(project, first, "lead");
  EXPECT_THAT(decided().conflicts, IsEmpty());
  EXPECT_THAT(values_of("Colour"), ElementsAre("Red", "Gray", "Teal", "Ash"));
}

TEST_F(Labelling, AValueIsAcceptedJustWhenEveryonesLastWordIsYes) {
  Random random(0);
  std::map<std::string, bool> last_words;
  for (int turn = 0; turn < 40; ++turn) {
    const std::string person = std::to_string(random.below(3));
    const bool is_yes = last_words[person] = random.below(3) > 0;
    take({row("Ash", is_yes ? "yes" : "no")}, person);
    const auto yeses = std::ranges::count_if(last_words, [](const auto& word) { return word.second; });
    EXPECT_EQ(values_of("Colour").back() == "Ash", yeses == std::ssize(last_words)) << turn;
    EXPECT_EQ(decided().conflicts.empty(), yeses == 0 || yeses == std::ssize(last_words)) << turn;
  }
}

TEST_F(Labelling, AnAnswerForASubtreeYieldsToOnesOwnForACategory) {
  take({row("Ash", "yes", {.applies_to = "toys"})});
  const auto colours_of = [&](const char* category) {
    return project.decide(category, state.types).types[0].values.size();
  };
  EXPECT_EQ(colours_of("Toys//Kites"), 3);
  EXPECT_EQ(colours_of("Baby//Prams"), 2);

  Answer local = answer_to(question_of("Colour", "Ash", QuestionKind::value, "Toys//Kites"), kNo);
  project.answers().add({&local, 1});
  EXPECT_EQ(colours_of("Toys//Kites"), 2);
  EXPECT_EQ(colours_of("Toys//Boats"), 3);
}

TEST_F(Labelling, AnAnswerWhoseTypeIsGoneIsReportedAndBringsNothingBack) {
  take({row("Zorbo", "yes")});
  state.types.pop_back();
  keep();
  EXPECT_THAT(decided().types, SizeIs(1));
  EXPECT_THAT(decided().unmatched,
              ElementsAre(testing::Field(&Unmatched::reason, testing::HasSubstr("Brand"))));
}

}  // namespace
}  // namespace facetry

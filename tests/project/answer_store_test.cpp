#include "project/store/answer_store.h"

#include "base/file.h"
#include "io/answers/renamings.h"
#include "tests/support/answers.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/tables.h"

namespace facetry {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::SizeIs;

class Answers : public testing::Test {
 protected:
  Answer add(Answer answer) {
    store.add({&answer, 1});
    return answer;
  }

  [[nodiscard]] std::vector<std::string> values_in(std::string_view category) const {
    std::vector<std::string> values;
    for (const Answer& answer : store.answers_in(CategoryPath(category)))
      values.push_back(answer.type() + ": " + answer.question.value);
    return values;
  }

  ScratchFolder folder;
  AnswerStore store{folder.path()};
};

TEST_F(Answers, OutliveTheProcessWithAllTheirText) {
  const std::string text = "'); DROP TABLE answers; -- Crème";
  const Answer given = add(answer_to(question_of(text, text), {.note = text}, text));
  EXPECT_THAT(given.at, testing::MatchesRegex("20..-..-..T..:..:......Z"));
  EXPECT_EQ(to_fields(AnswerStore(folder.path()).history().at(0)), to_fields(given));
}

TEST_F(Answers, HoldInTheirCategoryOrInTheSubtreeThatTheyName) {
  add(answer_to(question_of("Colour", "Ash"), kYes));
  add(answer_to(question_of("Colour", "Grey"), {.applies_to = "Toys"}));
  EXPECT_THAT(values_in("toys > karts"), ElementsAre("Colour: Ash", "Colour: Grey"));
  EXPECT_THAT(values_in("Toys//Karts//Parts"), ElementsAre("Colour: Grey"));
  EXPECT_THAT(values_in("Toys for Dogs"), IsEmpty());
}

TEST_F(Answers, AStampChangesOnlyWhereAnAnswerHolds) {
  const auto stamps = [&] {
    return std::pair(store.stamp(CategoryPath("Toys//Kites")), store.stamp(CategoryPath("Baby")));
  };
  const auto before = stamps();
  add(answer_to(question_of("Colour", "Ash"), kYes));
  EXPECT_EQ(stamps(), before);
  const Answer wide = add(answer_to(question_of("Colour", "Grey"), {.applies_to = "Toys"}));
  const auto after = stamps();
  EXPECT_NE(after.first, before.first);
  store.undo({&wide, 1});
  EXPECT_NE(stamps().first, after.first);
  EXPECT_EQ(stamps().second, before.second);
}

TEST_F(Answers, WorkThatFailsLeavesNothing) {
  const auto fail_halfway = [&] {
    add(answer_to(question_of("Colour", "Ash"), kYes));
    throw InputError("halfway");
  };
  EXPECT_THAT([&] { store.atomically(fail_halfway); }, rejects_with("halfway"));
  EXPECT_THAT(store.history(), IsEmpty());
}

TEST_F(Answers, RestoringTwiceAddsNothingAndKeepsLaterAnswers) {
  const Answer undone = add(answer_to(question_of("Colour", "Oak"), kYes));
  store.undo({&undone, 1});
  add(answer_to(question_of("Colour", "Ash"), kYes));
  const std::vector<Answer> backup = store.history();

  const ScratchFolder elsewhere;
  AnswerStore other(elsewhere.path());
  Answer later = answer_to(question_of("Colour", "Elm"), kNo);
  other.add({&later, 1});
  EXPECT_EQ(other.restore({backup, {}}), 2);
  EXPECT_EQ(other.restore({backup, {}}), 0);
  EXPECT_THAT(other.answers_in(CategoryPath(kKarts)), SizeIs(2));
}

TEST_F(Answers, AReservationEndsWithAnAnswerOrARelease) {
  const std::array questions{question_of("Colour", "Ash"), question_of("Colour", "Oak")};
  store.ask(questions, "First");
  add(answer_to(questions[0], kSkip));
  EXPECT_THAT(store.reservations(CategoryPath(kKarts)), SizeIs(1));
  EXPECT_EQ(store.release("first"), 1);
  EXPECT_THAT(store.reservations(CategoryPath(kKarts)), IsEmpty());
}

TEST_F(Answers, FollowTheTeamsIdsEvenWhenNamesAreSwapped) {
  store.follow_ids(std::vector<NamedId>{{"1", kKarts, ""}, {"a", kKarts, "Colour"}, {"b", kKarts, "Finish"}});
  add(answer_to(question_of("Colour", "Ash"), kYes));
  add(answer_to(question_of("Finish", "Matt"), kYes));
  const std::string moved = "Outdoor//Go-Karts";
  EXPECT_EQ(store.follow_ids(
                std::vector<NamedId>{{"1", moved, ""}, {"a", moved, "Finish"}, {"b", moved, "Colour"}}),
            2);
  EXPECT_THAT(values_in(moved), ElementsAre("Finish: Ash", "Colour: Matt"));
  EXPECT_THAT(values_in(kKarts), IsEmpty());
}

TEST_F(Answers, ForASubtreeFollowAParentOnlyIfAllItsCategoriesMove) {
  const auto move_to = [&](const std::string& karts, const std::string& kites) {
    store.follow_ids(std::vector<NamedId>{{"1", karts + "//Karts", ""}, {"2", kites + "//Kites", ""}});
  };
  move_to("Toys", "Toys");
  add(answer_to(question_of("Colour", "Ash"), {.applies_to = "Toys"}));
  move_to("Games", "Games");
  EXPECT_THAT(values_in("Games//Kites"), ElementsAre("Colour: Ash"));
  move_to("Sport", "Games");
  EXPECT_THAT(values_in("Games//Kites"), ElementsAre("Colour: Ash"));
  EXPECT_THAT(values_in("Sport//Karts"), ElementsAre("Colour: Ash"));
  EXPECT_THAT(values_in("Sport//Balls"), IsEmpty());
}

TEST_F(Answers, FollowARemappingOfTheirParent) {
  add(answer_to(question_of("Colour", "Ash"), {.applies_to = "Toys"}));
  const auto remapping = folder.write(
      "remap.csv", "category,attribute_type,new_category,new_attribute_type\nToys,,Games,\n,Colour,,Shade\n");
  EXPECT_EQ(store.rename(read_renamings(remapping)), 1);
  EXPECT_THAT(values_in("Games//Kites"), ElementsAre("Shade: Ash"));
}

TEST_F(Answers, AFileThatCannotBeUsedIsLeftAsItIs) {
  constexpr std::size_t kLastByteOfVersion = 63;  // In SQLite's header.
  std::string later = read_file(folder.path() / "labels.db");
  later[kLastByteOfVersion] = 99;
  for (const auto& [bytes, cause] :
       {std::pair(later, "later version"), std::pair(std::string(200, 'x'), "`restore_answers`")}) {
    const ScratchFolder other;
    const std::filesystem::path file = other.write("labels.db", bytes);
    EXPECT_THAT([&] { return AnswerStore(other.path()).history(); }, rejects_with("labels.db", cause));
    EXPECT_EQ(read_file(file), bytes);
  }
}

}  // namespace
}  // namespace facetry

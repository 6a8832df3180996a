#include "tests/project/karts.h"

namespace facetry {
namespace {

using testing::AnyOf;
using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::IsSupersetOf;
using testing::Not;
using testing::UnorderedElementsAre;

using Rounds = KartProject;

TEST_F(Rounds, AskAboutKnownTypesProposedTypesAndSynonyms) {
  EXPECT_THAT(ask(), UnorderedElementsAre("Ash", "Burgundy", "Teal", "Zorbo", "Steel", "Brass", "Slate"));
}

TEST_F(Rounds, NeverAskAnAnsweredPhraseAgainNorANearDuplicate) {
  ask();
  take({row("Burgundy", "no"), row("Steel", "no")});
  for (const char* value : {"Burgandy", "steel", "Turquoise", "Turqoise"}) propose("Brand", value);
  keep();
  const Texts next = ask();
  EXPECT_THAT(next, Not(Contains(AnyOf("Burgundy", "Burgandy", "Steel", "steel"))));
  EXPECT_THAT(next, Contains(AnyOf("Turquoise", "Turqoise")).Times(1));
}

TEST_F(Rounds, TwoPeoplesSheetsDoNotOverlap) {
  Texts both = ask("first", 3);
  std::ranges::copy(ask("second"), std::back_inserter(both));
  EXPECT_THAT(both, UnorderedElementsAre("Ash", "Burgundy", "Teal", "Zorbo", "Steel", "Brass", "Slate"));
  EXPECT_THAT(ask("third"), IsEmpty());
}

TEST_F(Rounds, ASkippedQuestionGoesOnlyToSomeoneElse) {
  ask("first");
  take({row("Ash", "skip")});
  EXPECT_THAT(ask(), IsEmpty());
  EXPECT_THAT(ask("first"), IsEmpty());
  EXPECT_THAT(ask("second"), ElementsAre("Ash"));
}

TEST_F(Rounds, AClosedTypeTakesOnlySynonymsAndAnIgnoredOneNothing) {
  state.types[0].policy = Policy::closed;
  state.types[1].policy = Policy::ignored;
  keep();
  EXPECT_THAT(ask(), UnorderedElementsAre("Steel", "Brass", "Slate"));
}

class NumericRounds : public KartProject {
 protected:
  NumericRounds() {
    state.types = {{"Sensor", {{"12 MP", {}}}, Policy::numeric}};
    state.findings = {};
    for (const char* value : {"16 MP", "20.1MP", "8 mp"}) propose("Sensor", value);
    keep();
  }
};

TEST_F(NumericRounds, APatternIsApprovedOnceAndShowsAllThatItAccepts) {
  EXPECT_THAT(ask(), ElementsAre("<number> MP"));
  EXPECT_THAT(asked.at("<number> MP").variants, ElementsAre("16 MP", "20.1MP", "8 mp"));
  take({row("<number> MP", "yes")});
  EXPECT_THAT(values_of("Sensor"), IsSupersetOf({"16 MP", "20.1MP", "8 mp"}));
}

TEST_F(NumericRounds, TheValuesOfARefusedPatternComeOneByOne) {
  ask();
  take({row("<number> MP", "no")});
  EXPECT_THAT(ask(), UnorderedElementsAre("16 MP", "20.1MP", "8 mp"));
}

TEST_F(Rounds, EachPlainStrategyPicksWhatItsNameSays) {
  state.findings = {};
  propose("Colour", "Teal", 0.95F);
  propose("Colour", "Ash", 0.5F);
  propose("Colour", "Oak", 0.1F);
  const auto first_by = [&](Strategy strategy, std::uint32_t seed = 0) {
    return next_questions(project, state, {1, 1, "", strategy, seed}).at(0).candidate.question.value;
  };
  EXPECT_EQ(first_by(Strategy::top), "Teal");
  EXPECT_EQ(first_by(Strategy::uncertain), "Ash");
  std::set<std::string> drawn;
  for (std::uint32_t seed = 0; seed < 30; ++seed) drawn.insert(first_by(Strategy::random, seed));
  EXPECT_THAT(drawn, ElementsAre("Ash", "Oak", "Teal"));
}

}  // namespace
}  // namespace facetry

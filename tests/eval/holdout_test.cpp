#include "eval/holdout.h"

#include <gmock/gmock.h>

#include "eval/recovery.h"

namespace facetry {
namespace {

using testing::ElementsAre;
using testing::SizeIs;

Category kites() {
  return {"Kites",
          {{"1", "Red nylon kite", ""}, {"2", "GREY silk kite", ""}, {"3", "Slate paper kite, orange", ""}},
          {{"Colour", {{"Red", {}}, {"Gray", {"slate"}}, {"Mauve", {}}, {"Orange", {}}}},
           {"Material", {{"Nylon", {}}, {"Silk", {}}, {"Paper", {}}, {"Mylar", {}}}},
           {"Scent", {{"Orange", {}}}}}};
}

TEST(Holdout, HidesOnlyWhatCanComeBack) {
  const WordNet wordnet;
  std::set<std::string> ever_hidden;
  for (std::uint32_t seed = 0; seed < 12; ++seed) {
    const Holdout holdout = hide_part(kites(), wordnet, {.value_percent = 100, .seed = seed});
    ASSERT_THAT(holdout.types, SizeIs(1));
    EXPECT_THAT(holdout.types[0].values, SizeIs(3));
    ASSERT_THAT(holdout.rest.types, SizeIs(2));
    EXPECT_THAT(holdout.rest.types[0].values, SizeIs(3));
    const HiddenValue& hidden = holdout.values.at(0).values.at(0);
    ever_hidden.insert(hidden.text);
    if (hidden.text == "Gray") {
      EXPECT_THAT(hidden.spellings, ElementsAre("GREY", "Slate"));
    }
  }
  EXPECT_THAT(ever_hidden, ElementsAre("Gray", "Red"));
}

TEST(Holdout, RanksCountEveryRowButTheHiddenOnes) {
  const auto hidden = [](const std::string& text) { return HiddenValue{text, {text}}; };
  const auto phrase = [](const std::string& text) { return Phrase{text, text, {}, 1, ""}; };
  const Holdout holdout{{},
                        {{"Colour", {hidden("Red"), hidden("Teal"), hidden("Gray"), hidden("Lime")}}},
                        {{"Material", {hidden("Silk"), hidden("Nylon"), hidden("Paper")}}},
                        {}};
  Findings findings;
  findings.values = {{"Colour", phrase("Red"), 0.9F, Status::confident, 0, {}},
                     {"Colour", phrase("Pink"), 0.8F, Status::review, 0, {}},
                     {"Colour", phrase("Teal"), 0.7F, Status::review, 0, {}},
                     {"Scent", phrase("Lime"), 0.9F, Status::confident, 0, {}}};
  findings.synonyms = {{"Colour", "Blue", phrase("Blu"), 0.95F}, {"Colour", "Ash", phrase("Gray"), 0.6F}};
  findings.new_types = {{"", 1, {{phrase("Paper")}}},
                        {"", 1, {{phrase("Silk")}, {phrase("Nylon")}, {phrase("Wind")}}}};

  const Recovery recovery = measure_recovery(holdout, findings);
  using testing::FieldsAre;
  EXPECT_THAT(recovery.known_types.at(0).values,
              ElementsAre(FieldsAre("Red", 1, true, std::nullopt), FieldsAre("Teal", 2, false, std::nullopt),
                          FieldsAre("Gray", 2, false, std::nullopt),
                          FieldsAre("Lime", std::nullopt, false, "Scent")));
  EXPECT_THAT(recovery.hidden_types, ElementsAre(FieldsAre("Material", 3, 2, 2, 3)));
}

}  // namespace
}  // namespace facetry

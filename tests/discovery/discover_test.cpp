#include "discovery/discover.h"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <map>

#include "io/feed/contact_details.h"
#include "tests/keywords/titles.h"
#include "tests/support/planted.h"

// The shipped model is fitted again now and then, so these tests leave it room for a few mistakes.

namespace facetry {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::Field;
using testing::Ge;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::IsSupersetOf;
using testing::Le;
using testing::Not;

void expect_sound_row(const Phrase& phrase, float score) {
  EXPECT_THAT(score, AllOf(Ge(0), Le(1))) << phrase.text;  // A NaN fails both bounds.
  EXPECT_THAT(phrase.text, Not(IsEmpty()));
  EXPECT_GT(phrase.listings, 0) << phrase.text;
}

/// Runs the job with the shipped model and no pretrained vectors, and checks what holds of any findings.
Findings sound_findings(const Category& category, Method method = Method::default_method) {
  static const Resources resources{{shared_wordnet(), nullptr}, read_link_model(FACETRY_LINK_MODEL)};
  Findings findings = discover_category(category, resources, {.method = method});
  for (const ProposedValue& row : findings.values) expect_sound_row(row.phrase, row.score);
  for (const ProposedSynonym& row : findings.synonyms) expect_sound_row(row.synonym, row.score);
  for (const NewType& type : findings.new_types) {
    EXPECT_THAT(type.score, AllOf(Ge(0), Le(1)));
    EXPECT_THAT(type.members, Not(IsEmpty()));
    for (const NewTypeMember& member : type.members) expect_sound_row(member.phrase, member.score);
  }
  if (findings.values.empty() && findings.new_types.empty()) {
    EXPECT_THAT(findings.notes, Contains(HasSubstr("No phrase")));
  }
  return findings;
}

/// Returns the texts that are proposed for the type, best first.
Texts proposed_for(const std::string& type, const Findings& findings) {
  Texts texts;
  for (const ProposedValue& row : findings.values) {
    if (row.attribute_type == type) texts.push_back(row.phrase.text);
  }
  return texts;
}

/// The phrases of all three reports.
std::vector<Phrase> reported_phrases(const Findings& findings) {
  std::vector<Phrase> phrases;
  phrases.reserve(findings.values.size());
  for (const ProposedValue& row : findings.values) phrases.push_back(row.phrase);
  for (const ProposedSynonym& row : findings.synonyms) phrases.push_back(row.synonym);
  for (const NewType& type : findings.new_types) {
    for (const NewTypeMember& member : type.members) phrases.push_back(member.phrase);
  }
  return phrases;
}

bool is_hidden_in(const Slot& slot, const std::string& text) {
  return std::ranges::count(slot.hidden, text) > 0;
}

void expect_hidden_values_first(const Slot& slot, const Findings& findings) {
  Texts first = proposed_for(slot.type, findings);
  first.resize(slot.hidden.size());
  const auto wrong =
      std::ranges::count_if(first, [&](const auto& text) { return !is_hidden_in(slot, text); });
  EXPECT_LE(wrong, 1) << slot.type << ": " << testing::PrintToString(first);
}

/// The F1 of the new type that best matches the slot's hidden values.
double best_match(const Slot& slot, const Findings& findings) {
  double best = 0;
  for (const NewType& type : findings.new_types) {
    const auto right = std::ranges::count_if(
        type.members, [&](const NewTypeMember& member) { return is_hidden_in(slot, member.phrase.text); });
    best = std::max(best, 2.0 * right / (type.members.size() + slot.hidden.size()));
  }
  return best;
}

TEST(Discover, RanksHiddenValuesFirstAndClustersAHiddenType) {
  const Findings findings = sound_findings(plant(kart_plan(), 300));
  for (const Slot& slot : {kBrands, kScales, kColours}) {
    expect_hidden_values_first(slot, findings);
    for (const std::string& known : slot.known)
      EXPECT_THAT(proposed_for(slot.type, findings), Not(Contains(known)));
  }
  EXPECT_GT(best_match(kMaterials, findings), 0.7);
  EXPECT_THAT(findings.notes, IsEmpty());
}

TEST(Discover, FindsTypesFromAColdStart) {
  // With no value known, it takes commas to tell `Torvex, 1/8` from a value of two words.
  Plan plan = kart_plan();
  plan.separator = ", ";
  for (Slot& slot : plan.slots) {
    slot.hidden.insert(slot.hidden.begin(), slot.known.begin(), slot.known.end());
    slot.known.clear();
  }
  const Findings findings = sound_findings(plant(plan, 300));
  const auto is_found = [&](const Slot& slot) { return best_match(slot, findings) > 0.7; };
  EXPECT_GE(std::ranges::count_if(plan.slots, is_found), 2);
}

TEST(Discover, ReadsGerman) {
  const Slot colours{"Farbe", {"Rot", "Blau", "Schwarz", "Gelb"}, {"Grün", "Weiß", "Türkis", "Grau"}};
  const Slot sizes{"Größe", {"26 Zoll", "28 Zoll", "24 Zoll"}, {"20 Zoll", "16 Zoll", "29 Zoll"}};
  const Slot bicycle{"", {}, {"Fahrrad", "Fahrrad für Mädchen", "Fahrrad mit Körbchen"}};
  const Findings findings = sound_findings(plant({"Fahrräder", {kBrands, sizes, bicycle, colours}}, 300));
  expect_hidden_values_first(colours, findings);
  expect_hidden_values_first(sizes, findings);
}

TEST(Discover, ReadsChineseWithoutSpaces) {
  const Slot colours{"颜色", {"红色", "蓝色", "黑色", "绿色"}, {"黄色", "白色", "紫色", "灰色"}};
  const Slot materials{"材质", {"塑料", "合金", "木材"}, {"橡胶", "尼龙", "陶瓷"}};
  const Slot buyers{"", {}, {"儿童", "男孩", "女孩", "成人"}};
  const Slot vehicles{"", {}, {"遥控越野车", "遥控赛车", "玩具卡车"}};
  const Findings findings = sound_findings(plant({"玩具", {buyers, colours, materials, vehicles}, ""}, 300));
  expect_hidden_values_first(colours, findings);
}

TEST(Discover, ReportsAwkwardValuesAsWrittenAndApart) {
  const std::vector<Slot> slots{
      {"Weight", {"8 oz", "4 oz", "32 oz"}, {"1.5 oz", "15 oz", "12 fl oz"}},
      {"Energy Class", {"B+", "C+"}, {"A+", "A++", "A+++"}},
      {"Size", {"M", "L", "XXL"}, {"S", "XL", "XS"}},
      {"Age", {"6+", "8-12", "12+"}, {"3-5", "3.5", "3+"}},
  };
  const Plan plan{"Gadgets", {kBrands, slots[0], slots[1], {"", {}, {"Gadget"}}, slots[2], slots[3]}, ", "};
  const std::vector<Phrase> phrases = reported_phrases(sound_findings(plant(plan, 300)));
  for (const Slot& slot : slots) {
    for (const std::string& text : slot.hidden) {
      EXPECT_THAT(phrases, Contains(AllOf(Field(&Phrase::text, text), Field(&Phrase::variants, IsEmpty()))))
          << text;
    }
  }
}

TEST(Discover, GivesOneRowToAValueAndItsVariants) {
  const Slot brands{"Brand", kBrands.known, {"Traxxas", "Traxxas", "TRAXXAS"}};
  const Slot weights{"Weight", {"8 oz", "4 oz", "32 oz"}, {"16 oz", "16 oz", "16oz", "16 Ounce"}};
  const Slot colours{"Colour", kColours.known, {"Grey", "Grey", "Gray"}};
  const Findings findings =
      sound_findings(plant({"Mugs", {brands, weights, {"", {}, {"Mug"}}, colours}}, 400));
  for (const Slot& slot : {brands, weights, colours}) {
    std::vector<Texts> rows;
    for (const ProposedValue& row : findings.values) {
      if (!is_hidden_in(slot, row.phrase.text)) continue;
      rows.emplace_back(row.phrase.variants).push_back(row.phrase.text);
    }
    EXPECT_THAT(rows, testing::ElementsAre(IsSupersetOf(std::span(slot.hidden).subspan(1))));
  }
}

TEST(Discover, IsNotSwayedByOneTitlePostedManyTimes) {
  Category category = plant(kart_plan(), 300);
  category.listings.resize(800, {"", "Spamco Megadeal Kart", ""});
  const Findings findings = sound_findings(category);
  for (const Slot& slot : {kBrands, kScales, kColours}) expect_hidden_values_first(slot, findings);
  for (const ProposedValue& row : findings.values) {
    if (row.status != Status::confident) continue;
    EXPECT_THAT(row.phrase.text, Not(testing::ContainsRegex("Spamco|Megadeal")));
  }
}

TEST(Discover, IsNeverConfidentOfTalkThatGoesWithEveryBrand) {
  // The last three phrases are in no word list.
  const Texts talk{"Brand New", "NIB", "Top Quality", "Staff Pick", "Blowout", "Zomg"};
  const Slot brands{"Brand", kBrands.known, {"Pellico", "Cheap Monday", "WOW", "Quintaro"}};
  const Slot trims{"Trim", {"Leather", "Suede", "Velvet"}, {"Faux Fur", "Gluten Free", "Denim"}};
  Category coats = plant({"Coats", {brands, trims, {"", {}, {"Coat"}}, kColours}}, 600);
  for (std::size_t i = 0; i < coats.listings.size(); i += 3) {
    std::string& title = coats.listings[i].title;
    const std::string& phrase = talk[i / 6 % talk.size()];
    title = i % 2 == 0 ? fmt::format("{} {}", phrase, title) : fmt::format("{} {}", title, phrase);
  }
  const Findings findings = sound_findings(coats);
  expect_hidden_values_first(brands, findings);
  EXPECT_THAT(proposed_for("Brand", findings), IsSupersetOf(brands.hidden));
  EXPECT_THAT(proposed_for("Trim", findings), IsSupersetOf(trims.hidden));
  for (const ProposedValue& row : findings.values) {
    if (row.status != Status::confident) continue;
    EXPECT_THAT(talk, Not(Contains(row.phrase.text)));
  }
}

class EitherMethod : public testing::TestWithParam<Method> {
 protected:
  static Findings findings_of(const Category& category) { return sound_findings(category, GetParam()); }

  Category karts = plant(kart_plan(), 60);
};

INSTANTIATE_TEST_SUITE_P(Discover, EitherMethod, testing::Values(Method::default_method, Method::published),
                         [](const auto& method) {
                           return method.param == Method::default_method ? "Default" : "Published";
                         });

TEST_P(EitherMethod, ProposesNeitherSellingTalkNorPhoneNumbers) {
  for (Listing& listing : std::span(karts.listings).first(30))
    listing.title += mask_contact_details(" call 555-0142");
  const std::vector<Phrase> phrases = reported_phrases(findings_of(karts));
  ASSERT_THAT(phrases, Not(IsEmpty()));
  for (const Phrase& phrase : phrases)
    EXPECT_THAT(phrase.text, Not(testing::ContainsRegex("█|Shipping|L@@K")));
}

TEST_P(EitherMethod, GivesOnlyNewTypesWithoutATaxonomy) {
  karts.types.clear();
  const Findings findings = findings_of(karts);
  EXPECT_THAT(findings.values, IsEmpty());
  EXPECT_THAT(findings.synonyms, IsEmpty());
  EXPECT_THAT(findings.new_types, Not(IsEmpty()));
  EXPECT_THAT(findings.notes, Contains(HasSubstr("only new types")));
}

TEST_P(EitherMethod, UsesWhatAThinTaxonomyHas) {
  const AttributeType colour = karts.types.back();
  const std::map<std::string, std::vector<AttributeType>> taxonomies{
      {"one type", {colour}},
      {"one value in all", {{"Colour", {{"Red", {}}}}}},
      {"a type with one value", {colour, {"Brand", {{"Torvex", {}}}}}},
      {"a value in no listing", {colour, {"Fuel", {{"Diesel", {}}}}}},
      {"a value without a word", {colour, {"Rating", {{"***", {}}}}}},
      {"a value under two types", {colour, {"Brand", {{"Torvex", {}}, {"Red", {}}}}}},
  };
  for (const auto& [oddity, types] : taxonomies) {
    SCOPED_TRACE(oddity);
    karts.types = types;
    EXPECT_THAT(proposed_for("Colour", findings_of(karts)), Contains(testing::AnyOfArray(kColours.hidden)));
  }
}

TEST_P(EitherMethod, ExplainsTinyAndDegenerateJobs) {
  const std::map<std::string, Texts> jobs{
      {"no listings", {}},
      {"three listings", {"Torvex Red Kart", "Wexel Yellow Kart", "Zorbo Yellow Steel Kart"}},
      {"no words", {"!!!", "🔥", "..."}},
      {"one unassigned node", {"Red Zorbo", "Blue Zorbo", "Zorbo"}},
      {"no edges", {"Red", "Blue", "Zorbo", "Steel"}},
      {"a complete graph", {"Red Zorbo", "Zorbo Steel", "Steel Red"}},
      {"a star graph",
       {"Zorbo Red", "Zorbo Blue", "Zorbo Steel", "Steel Zorbo", "Zorbo Nylon", "Nylon Zorbo"}},
  };
  for (const auto& [oddity, titles] : jobs) {
    for (const std::vector<AttributeType>& types : {karts.types, {karts.types.back()}, {}}) {
      SCOPED_TRACE(fmt::format("{}, {} types", oddity, types.size()));
      EXPECT_THAT(findings_of({"", titled(titles), types}).notes, Contains(HasSubstr("It has only")));
    }
  }
}

TEST_P(EitherMethod, SaysSoWhenThereIsNoCandidate) {
  for (const char* title : {"Red", "the and of", "Free Shipping"}) {
    karts.listings = titled(Texts(40, title));
    EXPECT_THAT(findings_of(karts).notes, testing::ElementsAre(HasSubstr("No phrase"))) << title;
  }
}

TEST(Discover, WhatAProductFitsIsNoEvidenceOfItsBrand) {
  Plan plan = kart_plan();
  plan.slots.back() = {"", {}, {"for Torvex", "for Samvik", "fits Wexel", "compatible with Samvik"}};
  const Findings findings = sound_findings(plant(plan, 600));
  EXPECT_THAT(proposed_for("Brand", findings), AllOf(Contains("Pellico"), Not(Contains("Samvik"))));
}

}  // namespace
}  // namespace facetry

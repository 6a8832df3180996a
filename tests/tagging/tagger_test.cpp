#include <fmt/format.h>
#include <gmock/gmock.h>

#include "base/file.h"
#include "tagging/model_file.h"
#include "tagging/training/learning.h"
#include "tagging/workers.h"
#include "tests/support/planted.h"
#include "tests/support/properties.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/tables.h"

namespace facetry {
namespace {

using testing::Contains;
using testing::IsSupersetOf;
using testing::Not;
using testing::StartsWith;

const TaggingResources& plain_resources() {
  static const TaggingResources resources = load_tagging_resources(std::nullopt);
  return resources;
}

CategoryModel model_for(const Category& category, std::span<const LabelledTitle> labelled = {},
                        std::span<const ProposedValue> proposals = {}) {
  return learn_category(supervision_for(category, proposals, labelled), category.listings,
                        plain_resources().title_parser, plain_resources().lexicon);
}

/// Returns `type=value` for each mention.
Texts tags_of(const CategoryModel& model, const std::string& title, const std::string& description = "") {
  WordFeatureCache word_cache(plain_resources().lexicon);
  TitleParser parser(plain_resources().title_parser, word_cache);
  const Listing listing{"", title, description};
  Texts tags;
  for (const Mention& mention : Tagger(model, parser, word_cache, {}).tag(listing).mentions)
    tags.push_back(std::string(mention.type) + '=' + mention.value);
  return tags;
}

const CategoryModel& kart_model() {
  static const CategoryModel model = model_for(plant(kart_plan(), 300));
  return model;
}

TEST(Tagger, FindsKnownValuesInAnySpellingAndInDescriptions) {
  EXPECT_THAT(tags_of(kart_model(), "TORVEX 1:10 Steel Kart", "It comes in red."),
              IsSupersetOf({"Brand=Torvex", "brand=Torvex", "Scale=1/10", "Colour=Red"}));
}

TEST(Tagger, GeneralisesPastItsDictionaryButNotToEveryWord) {
  const Texts tags = tags_of(kart_model(), "Blenco 1/43 Steel Kart Red Free Shipping");
  EXPECT_THAT(tags, IsSupersetOf({"Brand=Blenco", "Scale=1/43"}));
  EXPECT_THAT(tags, testing::Each(Not(testing::ContainsRegex("^[A-Z].*(Steel|Kart|Shipping)"))));
}

TEST(Tagger, TakesNoSellingTalkForAValue) {
  for (const char* title : {"Brand New 1/10 Kart Red", "NEW 1/10 Kart Red", "Free Shipping 1/10 Kart Red"})
    EXPECT_THAT(tags_of(kart_model(), title), Not(Contains(StartsWith("Brand=")))) << title;
}

TEST(Tagger, KeepsApartKnownValuesThatDifferOnlyInMarks) {
  const Slot grades{"Grade", {"Rose", "Rosé", "A", "A-", "<5 kg", ">5 kg", "1.50", "-1.50", "+1.50"}, {}};
  const CategoryModel model =
      model_for(plant({"Karts", {kBrands, {"", {}, {"Kart"}}, grades, kColours}}, 300));
  for (const std::string& grade : grades.known)
    EXPECT_THAT(tags_of(model, "Wexel Kart " + grade + " Red"), Contains("Grade=" + grade));
}

TEST(Tagger, SettlesAWordOfTwoTypesByItsContext) {
  Category karts = plant(kart_plan(), 300);
  karts.types[0].values.emplace_back("Orange");
  karts.types[2].values.emplace_back("Orange");
  const CategoryModel model = model_for(karts);
  EXPECT_THAT(tags_of(model, "Orange 1/10 Steel Kart Blue"), IsSupersetOf({"Brand=Orange", "Colour=Blue"}));
  EXPECT_THAT(tags_of(model, "Wexel 1/10 Steel Kart Orange"), IsSupersetOf({"Brand=Wexel", "Colour=Orange"}));
}

TEST(Tagger, TakesNoBrandFromWhatAProductFits) {
  EXPECT_THAT(tags_of(kart_model(), "Wexel Steel Wheel for Torvex Kart"),
              testing::AllOf(Contains("Brand=Wexel"), Not(Contains("Brand=Torvex"))));
}

TEST(Tagger, HonoursSynonymsPoliciesRejectionsAndProposals) {
  Category karts = plant(kart_plan(), 300);
  karts.types[0].policy = Policy::closed;
  karts.types[2].values[0].synonyms = {"Scarlet"};
  karts.decisions = {{Decision::Kind::not_value, "Scale", "", {"1/43"}}};
  const CategoryModel model = model_for(
      karts, {},
      std::array{ProposedValue{"Colour", {"", "Gunmetal", {}, 1, ""}, 0.95F, Status::confident, 0, {}}});
  EXPECT_THAT(tags_of(model, "Blenco 1/43 Kart Scarlet"),
              testing::AllOf(Contains("Colour=Red"), Not(Contains(StartsWith("Brand="))),
                             Not(Contains(StartsWith("Scale=")))));
  EXPECT_THAT(tags_of(model, "Wexel Kart gunmetal"), Contains("Colour=Gunmetal"));
}

TEST(Tagger, LearnsTypesFromLabelledTitlesOfAParentCategory) {
  std::vector<LabelledTitle> labelled;
  for (int i = 0; i < 40; ++i) {
    const std::string& material = kMaterials.hidden[i % 6];
    const std::string speed = std::to_string(10 + i) + " mph";
    labelled.push_back({"Toys",
                        fmt::format("{} {} Kart {}", kBrands.known[i % 4], material, speed),
                        {{"Material", material}, {"Top speed", speed}}});
  }
  EXPECT_THAT(tags_of(model_for({"Toys//Karts", {}, {}}, labelled), "Zorbo Copper Kart 75 mph"),
              IsSupersetOf({"Material=Copper", "Top speed=75 mph"}));
}

RC_GTEST_PROP(Tagger, AnyTextGivesSoundMentions, ()) {
  const Listing listing{"", *awkward_text(), *awkward_text()};
  static WordFeatureCache word_cache(plain_resources().lexicon);
  static TitleParser parser(plain_resources().title_parser, word_cache);
  static Tagger tagger(kart_model(), parser, word_cache, {0});
  const Tagged tagged = tagger.tag(listing);
  for (const Mention& mention : tagged.mentions) {
    const std::string_view field = tagged.lines[mention.line].field;
    RC_ASSERT(mention.text.begin() >= field.begin() && mention.text.end() <= field.end());
    RC_ASSERT(!mention.text.empty() && !mention.value.empty());
    RC_ASSERT(mention.segment.probability > 0.0F && mention.segment.probability <= 1.0F);
  }
}

TEST(ModelFile, KeepsAModelAndRefusesADamagedOrLaterOne) {
  const ScratchFolder folder;
  const std::filesystem::path path = folder.path() / "karts.model";
  save_model(path, {}, kart_model());
  const std::string title = "Blenco 1/43 Steel Kart red";
  EXPECT_EQ(tags_of(read_model(path), title), tags_of(kart_model(), title));
  const std::string bytes = read_file(path);
  for (const std::size_t size : {std::size_t{0}, std::size_t{20}, bytes.size() - 1})
    EXPECT_THAT([&] { read_model(folder.write("cut.model", bytes.substr(0, size))); },
                rejects_with("damaged", "`retrain`"));
  EXPECT_THAT([&] { read_model(folder.write("later.model", "{\"format\":2}\n")); },
              rejects_with("later version"));
}

// Saved models hold features only as hashes, so any change to them needs a new kTaggerFormat.
TEST(ModelFile, OneOfFormat1StillTags) {
  EXPECT_THAT(tags_of(read_model(FACETRY_TESTS "/tagging/format1.model"), "Blenco 1/43 Steel Kart red"),
              IsSupersetOf({"Brand=Blenco", "Scale=1/43", "Colour=Red"}));
}

}  // namespace
}  // namespace facetry

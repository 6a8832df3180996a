#include <gmock/gmock.h>

#include "facetry/input.h"
#include "io/feed/contact_details.h"
#include "tagging/titles/title_training.h"
#include "tagging/training/learning.h"
#include "tagging/workers.h"
#include "tests/support/scratch_folder.h"

// The parser here has no pretrained vectors, and none of these titles is among those that teach it.

namespace facetry {
namespace {

using testing::Contains;
using testing::IsSupersetOf;
using testing::Not;

/// Returns `type=text` for each mention of the first title, and `type:value` where the value differs.
std::vector<std::string> structure_of(const std::vector<std::string>& titles) {
  static const TaggingResources resources = load_tagging_resources(std::nullopt);
  std::vector<Listing> listings;
  listings.reserve(titles.size());
  for (const std::string& title : titles) listings.push_back({"", title, ""});
  const CategoryModel model = learn_category({}, listings, resources.title_parser, resources.lexicon);
  WordFeatureCache word_cache(resources.lexicon);
  TitleParser parser(resources.title_parser, word_cache);
  std::vector<std::string> found;
  for (const Mention& mention : Tagger(model, parser, word_cache, {}).tag(listings.front()).mentions) {
    found.push_back(std::string(mention.type) + '=' + std::string(mention.text));
    if (mention.value != mention.text) found.push_back(std::string(mention.type) + ':' + mention.value);
  }
  return found;
}

TEST(TitleParser, TellsWhatIsInTheBoxFromWhatItFits) {
  EXPECT_THAT(structure_of({"Speaker dock for iPhone"}),
              IsSupersetOf({"product_category=dock", "central_phrase=Speaker dock", "function=for",
                            "application=iPhone"}));
}

TEST(TitleParser, FindsEveryBuiltInType) {
  EXPECT_THAT(
      structure_of({"Brand New Sony Bravia KD43X72K 43 Inch Television with Remote - Free Shipping"}),
      IsSupersetOf({"offer=Brand New", "brand=Sony", "product_line=Bravia", "model=KD43X72K",
                    "feature=43 Inch", "product_category=Television", "function=with", "offer=Free Shipping",
                    "central_phrase=Sony Bravia KD43X72K 43 Inch Television"}));
}

TEST(TitleParser, ReducesAProductCategoryToItsBase) {
  EXPECT_THAT(structure_of({"Wexel Cake Baking Kit, 12 Pieces"}), Contains("product_category:baking kit"));
  EXPECT_THAT(structure_of({"Wexel Men's Leather Hiking Boots, Brown"}), Contains("product_category:boot"));
  EXPECT_THAT(structure_of({"Wexel WX500 Portable Air Conditioner, White"}),
              Contains("product_category:air conditioner"));
}

TEST(TitleParser, TestsARewordingAgainstTheOtherListings) {
  const std::string title = "Zorvex Talon Fog Light";
  EXPECT_THAT(structure_of({title, "Wexel Tow Hook for Zorvex Talon"}),
              Not(Contains("application=Zorvex Talon")));
  EXPECT_THAT(structure_of({title, "Wexel Fog Light for Zorvex Talon"}),
              Contains("application=Zorvex Talon"));
}

TEST(TitleParser, TakesNoContactDetailForAModel) {
  EXPECT_THAT(structure_of({mask_contact_details("Wexel 415-555-0142 Drill or sales@example.com")}),
              testing::Each(Not(testing::HasSubstr(kMask))));
}

TEST(MarkedTitles, AreReadWithoutTheirMarks) {
  const ScratchFolder folder;
  const MarkedTitle title = read_marked_titles(folder.write("good.txt", "{b Wexel} big {c Kart}!\n")).at(0);
  EXPECT_EQ(title.text, "Wexel big Kart!");
  EXPECT_THAT(title.marks,
              testing::ElementsAre(testing::FieldsAre(0, 5, title_label(TitleType::brand), 1),
                                   testing::FieldsAre(10, 14, title_label(TitleType::product_category), 1)));
  EXPECT_THROW(read_marked_titles(folder.write("bad.txt", "{x Wexel} Kart\n")), InputError);
}

}  // namespace
}  // namespace facetry

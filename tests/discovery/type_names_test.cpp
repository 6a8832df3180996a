#include "discovery/naming/type_names.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>

#include "discovery/naming/type_index.h"
#include "keywords/phrases/phrase.h"

namespace facetry {
namespace {

using testing::ElementsAre;

/// A category in which the test says what the clusters are.
class PlantedClusters : public testing::Test {
 protected:
  /// Sells each member once, in a title of this form.
  void plant(std::vector<std::string> members, std::string_view title = "Kite, {}") {
    for (const std::string& member : members)
      category.listings.push_back({"", fmt::format(fmt::runtime(title), member), ""});
    clusters.push_back(std::move(members));
  }

  void know_elsewhere(const std::string& path, const std::string& type,
                      const std::vector<std::string>& values) {
    for (const std::string& value : values)
      taxonomy.branches[CategoryPath(path)].entries.push_back({type, {value, {}}});
  }

  [[nodiscard]] std::vector<std::string> names() const {
    Candidates candidates = find_candidates(category, lexicon.wordnet, 3);
    Vocabulary& words = candidates.corpus.vocabulary;
    std::vector<NewType> types;
    for (const std::vector<std::string>& cluster : clusters) {
      NewType& type = types.emplace_back();
      for (const std::string& member : cluster) {
        const auto span = std::ranges::find(candidates.spans, words.add(member), &Span::words);
        type.members.push_back(
            {phrase_of(candidates.spans.at(span - candidates.spans.begin()), candidates.corpus)});
      }
    }
    const TypeIndex index(taxonomy, lexicon);
    name_new_types(types, category, candidates, {.wordnet = lexicon.wordnet, .index = &index});
    std::vector<std::string> found(types.size());
    std::ranges::transform(types, found.begin(), &NewType::suggested_name);
    return found;
  }

  Lexicon lexicon = load_lexicon(std::nullopt);
  Category category{"Toys//Kites", {}, {}};
  Taxonomy taxonomy;
  std::vector<std::vector<std::string>> clusters;
};

TEST_F(PlantedClusters, AnotherCategoryLendsItsNameForTheSameValues) {
  know_elsewhere("Hats", "Shade", {"Red", "Blue", "Green"});
  plant({"red", "blue", "green", "yellow"});
  EXPECT_THAT(names(), ElementsAre("Shade"));
}

TEST_F(PlantedClusters, AUnitBorrowsANameOnlyIfSeveralCategoriesAgree) {
  plant({"20 cm", "35 cm", "90 cm"});
  know_elsewhere("Gliders", "Span", {"50 cm"});
  EXPECT_THAT(names(), ElementsAre("Length"));
  know_elsewhere("Drones", "Span", {"12 centimetres"});
  EXPECT_THAT(names(), ElementsAre("Span"));
}

TEST_F(PlantedClusters, ASharedOrNeighbouringNounIsTheName) {
  plant({"Medium Roast", "Dark Roast", "Light Roast"});
  plant({"2 door", "4 door", "5 door"});
  plant({"2 battery", "3 battery"});
  plant({"10x", "4x", "30x"}, "Kite, {} optical zoom");
  EXPECT_THAT(names(), ElementsAre("Roast", "Doors", "Batteries", "Zoom"));
}

TEST_F(PlantedClusters, HypernymsAreSpecificButPlain) {
  plant({"red", "blue", "black", "green"}, "A {} kite");
  plant({"denim", "velvet", "satin", "corduroy"});
  plant({"France", "Japan", "Brazil", "Kenya"});
  EXPECT_THAT(names(), ElementsAre("Color", "Fabric", "Country"));
}

TEST_F(PlantedClusters, BrandsAndCodesAreRecognised) {
  plant({"Zorvex", "Quillo", "Brandix"}, "{} kite");
  plant({"KX200", "D3300", "RT5"});
  EXPECT_THAT(names(), ElementsAre("Brand", "Model"));
}

TEST_F(PlantedClusters, OtherLanguagesKeepTheirSpelling) {
  plant({"2 Türen", "4 Türen"});
  EXPECT_THAT(names(), ElementsAre("Türen"));
}

TEST_F(PlantedClusters, NoNameIsGivenTwice) {
  category.types = {{"weight", {{"heavy", {}}}}};
  plant({"2 kg", "3 kg"});
  plant({"7 kg", "8 kg"});
  EXPECT_THAT(names(), ElementsAre("Weight (kg)", "Weight (kg) 2"));
}

TEST_F(PlantedClusters, UnrelatedMembersNameThemselves) {
  plant({"hammer", "river", "sugar", "poem"});
  EXPECT_THAT(names(), ElementsAre("hammer / river / sugar"));
}

}  // namespace
}  // namespace facetry

#include "discovery/synonyms/synonyms.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "discovery/synonyms/variants.h"

namespace facetry {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

/// A category with one type, in which the test says what the link model believes.
class PlantedSpellings : public testing::Test {
 protected:
  void sell(std::string_view phrase, int listings) {
    for (int i = 0; i < listings; ++i)
      category.listings.push_back(
          {"", fmt::format("Kite k{}, in {} finish", category.listings.size(), phrase), ""});
  }

  void know(std::vector<KnownValue> values) { category.types = {{"Finish", std::move(values)}}; }

  /// The nodes are the known values and the `likely` phrases.
  CandidateGraph graph_with(const std::vector<std::string>& likely) const {
    CandidateFeatures described = describe_candidates(category, lexicon);
    Vocabulary& words = described.candidates.corpus.vocabulary;
    Vector logits = Vector::Zero(described.candidates.size());
    for (const std::string& text : likely) {
      const std::uint64_t wanted = words.hash(words.add(text));
      for (int span = 0; span < logits.size(); ++span)
        logits[span] += words.hash(described.candidates.spans[span].words) == wanted ? 100 : 0;
    }
    StageClock clock;
    CandidateGraphOptions options;
    options.fewest_nodes = options.most_nodes = static_cast<int>(likely.size());
    return build_candidate_graph(std::move(described), logits, lexicon.wordnet, options, clock);
  }

  Synonyms synonyms_with(const std::vector<std::string>& likely, float probability = 0.95F) const {
    const CandidateGraph graph = graph_with(likely);
    return find_synonyms(category, graph, Matrix::Constant(graph.size(), 1, probability), lexicon.wordnet,
                         0.9F);
  }

  static std::vector<std::string> pairs_of(const Synonyms& synonyms) {
    std::vector<std::string> pairs;
    pairs.reserve(synonyms.rows.size());
    for (const ProposedSynonym& row : synonyms.rows) pairs.push_back(row.value + '=' + row.synonym.text);
    return pairs;
  }

  Lexicon lexicon = load_lexicon(std::nullopt);
  Category category;
};

TEST_F(PlantedSpellings, UnlistedSpellingsAreRowsButCaseIsNot) {
  know({{"Gray", {}}, {"16 oz", {"16oz"}}});
  for (const char* phrase : {"Gray", "GRAY", "grey", "Grey", "16oz", "16 Ounce", "1.6 oz"}) sell(phrase, 3);
  EXPECT_THAT(pairs_of(synonyms_with({"1.6 oz"})), UnorderedElementsAre("Gray=Grey", "16 oz=16 Ounce"));
}

TEST_F(PlantedSpellings, ADuplicateShowsItsOwnListings) {
  know({{"no frost", {}}, {"nofrost", {}}});
  sell("no frost", 9);
  sell("NoFrost", 2);
  const Phrase duplicate = synonyms_with({}).rows.at(0).synonym;
  EXPECT_EQ(duplicate.listings, 2);
  EXPECT_THAT(duplicate.example, testing::HasSubstr("NoFrost"));
}

TEST_F(PlantedSpellings, ARareMisspellingOfAnyKnownValueIsFound) {
  std::vector<KnownValue> values(5000);
  for (int i = 0; KnownValue & value : values) value.text = fmt::format("shade {}", i++);
  values.push_back({"Burgundy Gloss", {}});
  know(values);
  for (int i = 0; i < 220; ++i) sell(values[i].text, 3);
  sell("Burgundy Gloss", 2);
  sell("Burgandy Gloss", 1);
  EXPECT_THAT(pairs_of(synonyms_with({})), ElementsAre("Burgundy Gloss=Burgandy Gloss"));
}

TEST_F(PlantedSpellings, AnAbbreviationNeedsTheLinkModelsSupport) {
  know({{"Black", {}}, {"Red", {}}});
  for (const char* phrase : {"Black", "Red", "blk"}) sell(phrase, 8);
  const Synonyms likely = synonyms_with({"blk"});
  EXPECT_THAT(pairs_of(likely), ElementsAre("Black=blk"));
  EXPECT_EQ(likely.nodes.size(), 1);
  const Synonyms unlikely = synonyms_with({"blk"}, 0.02F);
  EXPECT_THAT(unlikely.rows, IsEmpty());
  EXPECT_THAT(unlikely.nodes, IsEmpty());
}

TEST_F(PlantedSpellings, DuplicateValuesComeOnceAPair) {
  know({{"SLR", {}}, {"DSLR", {}}, {"Digital SLR", {}}, {"Blue", {}}, {"Dark Blue", {}}});
  for (const char* phrase : {"DSLR", "Digital SLR", "Dark Blue"}) sell(phrase, 8);
  EXPECT_THAT(pairs_of(synonyms_with({})),
              UnorderedElementsAre("SLR=DSLR", "SLR=Digital SLR", "DSLR=Digital SLR"));
}

TEST_F(PlantedSpellings, ANegationIsNoPartOfAFullName) {
  know({{"GMO", {}}, {"Non GMO", {}}});
  sell("Non GMO", 8);
  EXPECT_THAT(synonyms_with({}).rows, IsEmpty());
}

TEST_F(PlantedSpellings, AShortOrRealWordThatIsCommonIsNoSlip) {
  know({{"Vento", {}}, {"Desert", {}}});
  for (const char* phrase : {"Desert", "Dessert"}) sell(phrase, 10);
  sell("Vento", 30);
  sell("Venta", 20);
  sell("Vemto", 3);
  EXPECT_THAT(pairs_of(synonyms_with({"Venta", "Vemto", "Dessert"})), ElementsAre("Vento=Vemto"));
}

TEST_F(PlantedSpellings, TwoKnownValuesAreNeverConfidentlyOne) {
  know({{"Rose", {}}, {"Rosé", {}}, {"<5 kg", {}}, {">5 kg", {}}, {"1/10", {}}, {"1:10", {}}, {"Gray", {}}});
  for (const char* phrase : {"Rose", "Rosé", "Rosés", "<5 kg", ">5 kg", "1/10", "1:10", "Grey"})
    sell(phrase, 40);
  Synonyms synonyms = synonyms_with({});
  EXPECT_THAT(pairs_of(synonyms), testing::IsSupersetOf({"Rose=Rosé", "1/10=1:10"}));
  std::erase_if(synonyms.rows, [](const ProposedSynonym& row) { return row.status != Status::confident; });
  EXPECT_THAT(pairs_of(synonyms), ElementsAre("Gray=Grey"));
}

TEST_F(PlantedSpellings, OneValueIsOneRow) {
  know({{"1/8", {}}});
  sell("1/8", 5);
  sell("1/10", 6);
  sell("1:10", 3);
  sell("1/100", 2);
  const CandidateGraph graph = graph_with({"1/10", "1:10", "1/100"});
  const std::vector<Assignment> merged = merge_variants(
      assign_types(graph.candidates, Matrix::Constant(graph.size(), 1, 0.9F)), graph, lexicon.wordnet);
  const std::vector<ProposedValue> rows = describe_proposals(merged, category, graph.candidates, graph.views);
  ASSERT_EQ(rows.size(), 2);
  EXPECT_EQ(rows[0].phrase.text, "1/10");
  EXPECT_THAT(rows[0].phrase.variants, ElementsAre("1:10"));
  EXPECT_EQ(rows[0].phrase.listings, 9);
}

TEST_F(PlantedSpellings, ASenseThatIsNotKnownGetsItsOwnRow) {
  category.types = {{"Finish", {{"Orange", {}}}}, {"Scent", {{"Lemon", {}}}}};
  sell("Orange", 5);
  const CandidateGraph graph = graph_with({});
  const Candidates& nodes = graph.candidates;
  const int orange = nodes.seeds.at(0).span;
  const auto where = nodes.spans[orange].occurrences.begin();
  const std::vector<SenseOfType> senses{{orange, 0, 1, {where, where + 3}},
                                        {orange, 1, 0.8F, {where + 3, where + 5}}};
  const std::vector<ProposedValue> rows =
      describe_proposals(with_senses({}, senses, nodes), category, nodes, graph.views);
  ASSERT_EQ(rows.size(), 1);
  EXPECT_EQ(rows[0].attribute_type, "Scent");
  EXPECT_EQ(rows[0].phrase.listings, 2);
}

}  // namespace
}  // namespace facetry

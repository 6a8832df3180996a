#include "io/export/exports.h"

#include <gmock/gmock.h>

#include <cstdlib>
#include <set>

#include "base/file.h"
#include "base/text.h"
#include "io/feed/taxonomy_reader.h"
#include "io/table/csv.h"
#include "io/table/xlsx_writer.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/tables.h"

namespace facetry {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

const std::vector<std::string> kAwkwardOptions{"3-5",
                                               "3.5",
                                               "3+",
                                               "3 5",
                                               "3_5",
                                               "1/10",
                                               "007",
                                               "=A1",
                                               "+2",
                                               "红色",
                                               "蓝色",
                                               "5\" a;b",
                                               "a\\b",
                                               "Crème",
                                               "Creme",
                                               std::string(150, 'x'),
                                               std::string(151, 'x')};

Taxonomy taxonomy_of(const std::vector<KnownValue>& values, const std::string& category = "Toys//Karts") {
  Taxonomy taxonomy;
  Taxonomy::Branch& branch = taxonomy.branches[CategoryPath(category)] = {category, {}, "c7"};
  for (const KnownValue& value : values) branch.entries.push_back({"Age group", value});
  return taxonomy;
}

Taxonomy awkward_taxonomy() {
  std::vector<KnownValue> values;
  values.reserve(kAwkwardOptions.size());
  for (const std::string& text : kAwkwardOptions) values.push_back({text, {text + " too", "@other"}});
  Taxonomy taxonomy = taxonomy_of(values);
  taxonomy.branches[{}] = {"", {{"Size", {}, Policy::closed, "t1"}, {"Colour", {"Red", {}, "v1"}}}};
  return taxonomy;
}

TEST(Exports, TheTaxonomyIsReadBackUnchanged) {
  const ScratchFolder folder;
  const Grid table = taxonomy_table(awkward_taxonomy());
  EXPECT_EQ(taxonomy_table(read_taxonomy(folder.write("taxonomy.csv", csv_file(table)))), table);
  EXPECT_EQ(taxonomy_table(read_taxonomy(folder.write("taxonomy.xlsx", xlsx_file({"Taxonomy", table})))),
            table);
}

TEST(Exports, AkeneoCodesAreValidDistinctAndIndependentOfOtherValues) {
  const Grid all = akeneo_options(awkward_taxonomy(), "en_US");
  EXPECT_THAT(all.front(), ElementsAre("code", "label-en_US", "attribute", "sort_order"));
  std::set<std::string> codes;
  for (const std::string& text : kAwkwardOptions) {
    const std::string code = akeneo_options(taxonomy_of({{text, {}}}), "en_US").at(1)[0];
    EXPECT_THAT(code, testing::MatchesRegex("[a-z0-9_]{1,100}"));
    EXPECT_TRUE(codes.insert(code).second) << text;
    EXPECT_THAT(all, testing::Contains(ElementsAre(code, text, "age_group", testing::_)));
  }
}

TEST(Exports, AkeneoHasEachOptionOnceUnderTheTeamsId) {
  Taxonomy taxonomy = taxonomy_of({{"Teen", {}}, {"Baby", {}}, {"Infant", {}, "BABY"}});
  taxonomy.branches.merge(taxonomy_of({{"TEEN", {}, "t13"}}, "Toys//Kites").branches);
  EXPECT_THAT(akeneo_options(taxonomy, "de_DE"),
              ElementsAre(testing::Contains("label-de_DE"), ElementsAre("BABY", "Infant", "age_group", "1"),
                          ElementsAre("t13", "TEEN", "age_group", "2"),
                          ElementsAre(testing::StartsWith("baby__"), "Baby", "age_group", "3")));
}

TEST(Exports, SolrEscapesWhatItsParserWouldActOn) {
  EXPECT_EQ(solr_synonyms(taxonomy_of({{"#10", {"No. 10"}}, {"alone", {}}, {"1,000", {"a=>b", "c\\d"}}})),
            "\\#10, No. 10\n1\\,000, a\\=>b, c\\\\d\n");
}

TEST(Exports, SkosIsReadByAnRdfParser) {
  const ScratchFolder folder;
  const auto file = folder.write("taxonomy.ttl", skos_turtle(awkward_taxonomy(), "urn:test:"));
  const auto triples = folder.path() / "triples";
  ASSERT_EQ(std::system(("rapper -q -i turtle " + file.string() + " >" + triples.string()).c_str()), 0);
  EXPECT_THAT(read_file(triples),
              AllOf(HasSubstr(R"(core#prefLabel> "5\" a;b")"), HasSubstr(R"(core#altLabel> "a\\b too")"),
                    HasSubstr(R"(core#notation> "c7")"), HasSubstr("core#broader> <urn:test:category-")));
  EXPECT_THAT([] { skos_turtle({}, "no iri>"); }, rejects_with("no IRI"));
}

}  // namespace
}  // namespace facetry

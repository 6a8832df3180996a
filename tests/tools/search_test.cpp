#include <nlohmann/json.hpp>

#include "base/text.h"
#include "tests/tools/shop_program.h"

namespace facetry {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

class Search : public ShopTest {
 protected:
  Search() {
    folder.write("taxonomy.csv", "category,attribute_type,value,synonyms\nSport,Main colour,Red,红色\n");
    run("tag --no-vectors --listings shop.csv --taxonomy taxonomy.csv --out out");
  }

  nlohmann::json found(std::string_view query) const {
    return nlohmann::json::parse(run(fmt::format("search out --format json {}", query)).out);
  }

  std::vector<std::string> ids(std::string_view query) const {
    std::vector<std::string> hits;
    for (const nlohmann::json results = found(query); const auto& hit : results["hits"])
      hits.push_back(hit["id"]);
    return hits;
  }
};

TEST_F(Search, JoinsFieldsWordsPricesAndConfidence) {
  EXPECT_THAT(ids(R"('product_category:case application:"iphone 7" brand:spigen')"),
              UnorderedElementsAre("case1", "case2"));
  EXPECT_THAT(ids(R"('application:"7 iphone"')"), IsEmpty());
  EXPECT_THAT(ids("cases price:..11 --min-price 10"), ElementsAre("case2"));
  EXPECT_THAT(ids("64 gb smartphone"), ElementsAre("small1", "small2"));
  EXPECT_THAT(ids("main_colour:red cafe"), ElementsAre("=1+1"));
  EXPECT_THAT(ids("main_colour:red --min-confidence 1"), IsEmpty());
  EXPECT_THAT(ids("nike category:tech"), IsEmpty());
}

TEST_F(Search, ATypedPriceIsThatNumber) {
  folder.write("karts.json", R"([{"id": "typed", "title": "Red Kart", "price": 19.995},
                                 {"id": "text", "title": "Blue Kart", "price": "19.995 €"}])");
  ASSERT_EQ(run("tag --no-vectors --listings karts.json --out out").status, 0);
  EXPECT_EQ(found("price:..20")["hits"].at(0)["price"], 19.995);
  EXPECT_THAT(ids("price:19.995"), ElementsAre("typed"));
  EXPECT_THAT(ids("price:19,995"), ElementsAre("text"));
  EXPECT_THAT(run("search out kart --format csv").out, HasSubstr(",19.995,Red Kart"));
  ASSERT_EQ(run("offers --no-vectors --listings karts.json --out out").status, 0);
  EXPECT_EQ(std::stod(by_id("out/offer_groups.csv", "price")["typed"]), 19.995);
}

TEST_F(Search, KnowsSynonymsBrandColumnsAndRepeatedIds) {
  folder.write("karts.csv",
               "id,category,title,brand,seller\n1,Sport,Air Zoom Red "
               "Kart,Wexel,pat@example.com\n1,Sport,Kart 红色,n/a,\n");
  run("tag --no-vectors --listings karts.csv --out out");
  EXPECT_EQ(ids("main_colour:红色").size(), 2);
  EXPECT_THAT(found("brand:wexel")["hits"].at(0).value("seller", ""), testing::StartsWith("seller-"));
  EXPECT_THAT(ids("brand:zoom"), IsEmpty());
  run("export out --format bulk --to karts.ndjson");
  EXPECT_THAT(read_file(at("karts.ndjson")), HasSubstr(R"({"index":{}})"));
}

TEST_F(Search, PutsPhonesAboveTheirCases) {
  EXPECT_THAT(ids("iphone 7 --limit 3"), UnorderedElementsAre("small1", "small2", "large"));
}

TEST_F(Search, CountsFacetsWithMeanPrices) {
  const nlohmann::json results = found("category:sport");
  EXPECT_EQ(results["listings"], 5);
  EXPECT_EQ(results["facets"]["brand"][0],
            R"({"value": "Nike", "listings": 3, "priced": 3, "mean_price": 91.67})"_json);
}

TEST_F(Search, CountsAcrossSegments) {
  std::string feed = "id,title,price\n";
  for (int i = 0; i < 20'000; ++i)
    feed += fmt::format("{},{} Cordless Drill,{}\n", i, i % 4 == 0 ? "Bosch" : "Makita", i);
  folder.write("drills.csv", feed);
  run("tag --no-vectors --listings drills.csv --out out");
  EXPECT_EQ(found("drill")["facets"]["brand"][1]["listings"], 5000);
  EXPECT_THAT(ids("brand:bosch price:19990.."), ElementsAre("19992", "19996"));
}

TEST_F(Search, KeepsTextAsTextAndExplainsMistakes) {
  EXPECT_THAT(run("search out kart --format csv").out, HasSubstr("'=1+1,"));
  EXPECT_THAT(ids(R"("x'; DROP TABLE listings; -- *")"), IsEmpty());
  EXPECT_THAT(run("search out brnad:nike"), testing::FieldsAre(2, "", HasSubstr("\"brand\"")));
  folder.write("out/search.db", read_file(at("out/search.db")).substr(0, 20'000));
  EXPECT_THAT(run("search out nike"), testing::FieldsAre(2, "", HasSubstr("facetry tag")));
}

TEST_F(Search, ExportsABulkFileThatItsMappingDescribes) {
  ASSERT_EQ(run("export out --format bulk --category Tech --to shop.ndjson").status, 0);
  const auto mapped = nlohmann::json::parse(read_file(at("shop.mapping.json")))["mappings"]["properties"];
  const std::vector<std::string> lines = split(read_file(at("shop.ndjson")), '\n');
  ASSERT_EQ(lines.size(), 14);
  EXPECT_EQ(lines[0], R"({"index":{"_id":"case1"}})");
  const auto document = nlohmann::json::parse(lines[1]);
  EXPECT_EQ(document["brand"], "Spigen");
  for (const auto& [name, value] : document.items()) EXPECT_TRUE(mapped.contains(name)) << name;
}

}  // namespace
}  // namespace facetry

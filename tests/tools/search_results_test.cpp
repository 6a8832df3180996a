#include <map>
#include <nlohmann/json.hpp>
#include <optional>
#include <set>

#include "base/random.h"
#include "io/table/csv.h"
#include "tests/support/planted.h"
#include "tests/support/program.h"
#include "tests/support/tables.h"

namespace facetry {
namespace {

/// Compares searches with a plain scan of a made-up shop and of its `mentions.csv`.
class SearchResults : public ProgramTest {
 protected:
  using Ids = std::set<std::string>;

  static bool has_words(const std::string& text, const std::string& words) {
    return (' ' + text + ' ').find(' ' + words + ' ') != std::string::npos;
  }

  struct KartOffer {
    std::string id;
    std::string category;
    std::string title;
    std::optional<int> price;

    bool says(const std::string& words) const { return has_words(title, words); }
    bool costs(int least, int most) const { return price && least <= *price && *price <= most; }
  };

  void SetUp() override {
    const Slot colours{"Colour", {"Red", "Crimson", "Blue", "Lime Green"}, {"Yellow", "White"}};
    const Plan plan{"", {kBrands, kMaterials, {"", {}, {"Kart", "Buggy"}}, colours, kSellingTalk}};
    const Texts categories{"Toys//Karts", "Toys//Karts//Petrol", "Toys//Karts and Kites", "Garden"};
    Random random(1);
    std::vector<Texts> rows{{"id", "category", "title", "price"}};
    for (const Listing& listing : plant(plan, 300).listings) {
      if (listing.title.empty()) continue;
      KartOffer offer{
          std::to_string(offers.size()), categories[random.below(categories.size())], listing.title, {}};
      if (random.below(5) > 0) offer.price = 1 + random.below(60);
      rows.push_back(
          {offer.id, offer.category, offer.title, offer.price ? std::to_string(*offer.price) : ""});
      offers.push_back(offer);
    }
    folder.write("listings.csv", csv_file(rows));
    std::string taxonomy = "category,attribute_type,value,synonyms\n";
    for (const char* top : {"Toys", "Garden"}) {
      taxonomy += fmt::format("{0},Colour,Red,Crimson\n{0},Colour,Blue,\n{0},Colour,Lime Green,\n", top);
      for (const std::string& metal : kMaterials.hidden)
        taxonomy += fmt::format("{},Frame material,{},\n", top, metal);
    }
    folder.write("taxonomy.csv", taxonomy);
    ASSERT_EQ(run("tag --no-vectors --listings listings.csv --taxonomy taxonomy.csv --out out").status, 0);
  }

  nlohmann::json search(std::string_view query, std::string_view options = "--limit 0") const {
    const Outcome outcome = run(fmt::format("search out '{}' --format json {}", query, options));
    EXPECT_EQ(outcome.status, 0) << query << '\n' << outcome.log;
    return nlohmann::json::parse(outcome.out);
  }

  Ids found(std::string_view query, const std::string& options = "") const {
    const nlohmann::json results = search(query, "--limit 0 " + options);
    Ids ids;
    for (const auto& hit : results.at("hits")) ids.insert(hit.at("id").get<std::string>());
    EXPECT_EQ(results.at("listings"), ids.size()) << query;
    return ids;
  }

  template <typename Predicate>
  Ids scan(const Predicate& holds) const {
    Ids ids;
    for (const KartOffer& offer : offers) {
      if (holds(offer)) ids.insert(offer.id);
    }
    return ids;
  }

  Ids saying(const std::string& words) const {
    return scan([&](const KartOffer& offer) { return offer.says(words); });
  }

  /// The listings with a value in `mentions.csv` that holds these words, and has at least this confidence.
  Ids tagged(const std::string& type, const std::string& words, double least = 0) const {
    const auto column = [&](const char* name) { return cells_of(at("out/mentions.csv"), name); };
    const Texts types = column("attribute_type");
    const Texts values = column("value");
    const Texts confidences = column("confidence");
    Ids ids;
    for (std::size_t row = 0; const std::string& id : column("id")) {
      if (types[row] == type && has_words(values[row], words) && std::stod(confidences[row]) >= least)
        ids.insert(id);
      ++row;
    }
    return ids;
  }

  std::vector<KartOffer> offers;
};

TEST_F(SearchResults, WordsMatchInAnyOrderAndPhrasesInTheirOwn) {
  const Ids both = scan([](const KartOffer& offer) { return offer.says("Wexel") && offer.says("Kart"); });
  ASSERT_GT(both.size(), saying("Wexel Kart").size());
  EXPECT_EQ(found("wexel kart"), both);
  EXPECT_EQ(found("KARTS Wéxel"), both);
  EXPECT_THAT(found(R"("steel kart")"),
              testing::AllOf(saying("Steel Kart"), testing::Not(testing::IsEmpty())));
  EXPECT_EQ(found(R"("wexel kart")"), saying("Wexel Kart"));
  EXPECT_EQ(found(R"("kart steel")"), Ids());
  EXPECT_EQ(found("wex"), Ids());
}

TEST_F(SearchResults, AFieldMatchesItsOwnTypeUnderEverySynonym) {
  const Ids red = scan([](const KartOffer& offer) { return offer.says("Red") || offer.says("Crimson"); });
  EXPECT_EQ(found("colour:red"), red);
  EXPECT_EQ(found("Colour:crimson"), red);
  EXPECT_EQ(found(R"(colour:"lime green")"), saying("Lime Green"));
  EXPECT_EQ(found("colour:lime"), saying("Lime Green"));
  EXPECT_EQ(found("frame_material:steel"), saying("Steel"));
  EXPECT_EQ(found(R"("Frame material":steel)"), saying("Steel"));
  EXPECT_EQ(found("colour:steel"), Ids());
}

TEST_F(SearchResults, ACategoryHoldsThoseBelowItAndNoneThatOnlyStartsAlike) {
  EXPECT_EQ(found(R"(category:"toys > karts")"), scan([](const KartOffer& offer) {
              return offer.category == "Toys//Karts" || offer.category == "Toys//Karts//Petrol";
            }));
  EXPECT_EQ(found("category:toys category:garden"), Ids());
}

TEST_F(SearchResults, APriceRangeHoldsItsEndsAndNoListingWithoutAPrice) {
  const auto costing = [&](int least, int most) {
    return scan([&](const KartOffer& offer) { return offer.costs(least, most); });
  };
  EXPECT_EQ(found("price:10..20"), costing(10, 20));
  EXPECT_EQ(found("price:..20"), costing(0, 20));
  EXPECT_EQ(found("price:10.."), costing(10, 60));
  EXPECT_EQ(found("", "--min-price 10 --max-price 20"), costing(10, 20));
  EXPECT_EQ(found("price:10..", "--max-price 20"), costing(10, 20));
  EXPECT_EQ(found("price:10..20 price:5..40", "--min-price 2 --max-price 50"), costing(10, 20));
}

TEST_F(SearchResults, EqualAScanOfTheMentionsForRandomQueries) {
  const Texts colours{"Red", "Blue", "Lime Green", "Yellow", "White"};
  Random random(2);
  std::size_t hits = 0;
  for (int round = 0; round < 25; ++round) {
    const std::string& colour = colours[random.below(colours.size())];
    const std::string& word = kMaterials.hidden[random.below(kMaterials.hidden.size())];
    const int least = random.below(30);
    const int most = least + random.below(60);
    const bool has_word = random.below(2) == 0;
    const bool has_prices = random.below(2) == 0;
    const std::string query = fmt::format(R"(colour:"{}" {} {})", colour, has_word ? word : "",
                                          has_prices ? fmt::format("price:{}..{}", least, most) : "");
    const Ids coloured = tagged("Colour", colour);
    const Ids expected = scan([&](const KartOffer& offer) {
      return coloured.contains(offer.id) && (!has_word || offer.says(word)) &&
             (!has_prices || offer.costs(least, most));
    });
    EXPECT_EQ(found(query), expected) << query;
    hits += expected.size();
  }
  EXPECT_GT(hits, 50);
}

// The index keeps whole percents, so a mention within half a percent of the limit may fall on either side.
TEST_F(SearchResults, LeaveOutTheMentionsBelowTheLeastConfidence) {
  std::set<std::size_t> sizes;
  for (const double least : {0.0, 0.5, 0.7, 0.9, 0.95, 1.0}) {
    const Ids ids = found("feature:yellow", fmt::format("--min-confidence {}", least));
    EXPECT_TRUE(std::ranges::includes(ids, tagged("feature", "Yellow", least))) << least;
    EXPECT_TRUE(std::ranges::includes(tagged("feature", "Yellow", least - 0.006), ids)) << least;
    sizes.insert(ids.size());
  }
  EXPECT_GT(sizes.size(), 1);
}

TEST_F(SearchResults, FacetsAndPriceBandsAddUpToTheHits) {
  const nlohmann::json results = search("steel");
  ASSERT_EQ(results.at("facets").size(), 4);
  for (const auto& [level, values] : results.at("facets").items()) {
    std::map<nlohmann::json, std::vector<nlohmann::json>> prices_by_value;
    for (const auto& hit : results.at("hits")) prices_by_value[hit.at(level)].push_back(hit.at("price"));
    EXPECT_EQ(values.size(), prices_by_value.size()) << level;
    for (const auto& value : values) {
      std::vector<nlohmann::json> prices = prices_by_value[value.at("value")];
      EXPECT_EQ(value.at("listings"), prices.size()) << value;
      std::erase(prices, nullptr);
      EXPECT_EQ(value.at("priced"), prices.size()) << value;
      double mean = 0;
      for (const auto& price : prices) mean += price.get<double>() / static_cast<double>(prices.size());
      if (!prices.empty()) {
        EXPECT_NEAR(value.at("mean_price").get<double>(), mean, 0.006) << value;
      }
    }
  }
  int in_bands = 0;
  for (const auto& band : results.at("price_bands")) in_bands += band.at("listings").get<int>();
  EXPECT_EQ(in_bands, scan([](const KartOffer& offer) { return offer.says("Steel") && offer.price; }).size());
}

TEST_F(SearchResults, ALimitCutsTheHitsAndChangesNothingElse) {
  nlohmann::json all = search("steel kart");
  nlohmann::json& hits = all.at("hits");
  ASSERT_GT(hits.size(), 5);
  hits.erase(hits.begin() + 5, hits.end());
  EXPECT_EQ(search("steel kart", "--limit 5"), all);
}

}  // namespace
}  // namespace facetry

#include "encoder/span_encoder.h"

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "base/file.h"
#include "tests/keywords/titles.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/tables.h"

namespace facetry {
namespace {

constexpr const char* kShippedEncoder = FACETRY_TESTS "/../data/span_encoder.model";

class Encoder : public testing::Test {
 protected:
  void SetUp() override {
    std::optional<EncoderTables> tables = fetched_encoder_tables();
    if (!tables) GTEST_SKIP() << "The encoder needs the pretrained models, which tools/fetch-model fetches.";
    encoder.emplace(read_encoder_network(kShippedEncoder), std::move(*tables));
  }

  /// Returns each span of the title that is probably a value, with its likeliest type.
  std::map<std::string, std::string> values_in(const std::string& title) const {
    const std::vector<Listing> listings = titled({title});
    const Corpus corpus = build_corpus(listings, shared_wordnet());
    std::vector<Occurrence> runs;
    for (int start = 0; start < corpus.size(); ++start) {
      for (int end = start + 1; end <= std::min(corpus.size(), start + encoder->longest_span()); ++end)
        runs.push_back({start, end});
    }
    const SpanReadings readings = encoder->read(corpus, runs, shared_wordnet());
    const Matrix types = encoder->type_probabilities(readings.type_vectors);
    std::map<std::string, std::string> values;
    for (int run = 0; run < std::ssize(runs); ++run) {
      int type = 0;
      types.row(run).maxCoeff(&type);
      if (readings.whole[run] > 0.5F)
        values[std::string(corpus.text(runs[run]))] = encoder->types().names_like({})[type];
    }
    return values;
  }

  std::optional<SpanEncoder> encoder;
};

// Training writes the reference: for each span its first token, its end, its probability, its likeliest type
// and that type's probability.
TEST_F(Encoder, GivesTheNumbersOfItsTraining) {
  const auto reference = nlohmann::json::parse(read_file(FACETRY_TESTS "/encoder/reference.json"));
  ASSERT_GE(reference.size(), 3);
  for (const auto& [title, spans] : reference.items()) {
    const std::vector<Listing> listings = titled({title});
    const Corpus corpus = build_corpus(listings, shared_wordnet());
    for (const nlohmann::json& span : spans) {
      const SpanReadings readings =
          encoder->read(corpus, std::array{Occurrence{span[0], span[1]}}, shared_wordnet());
      // The weights are stored as 16-bit floats.
      EXPECT_NEAR(readings.whole[0], span[2], 0.01) << title << span;
      EXPECT_NEAR(encoder->type_probabilities(readings.type_vectors)(0, span[3].get<int>()), span[4], 0.01)
          << title << span;
    }
  }
}

TEST_F(Encoder, FindsValuesAndTheirTypesInManyLanguages) {
  for (const auto& [title, colour, material] : std::vector<std::array<std::string, 3>>{
           {"Quintaro Tote Bag Dark Green Leather", "Dark Green", "Leather"},
           {"Quintaro Tasche aus Leder in grün", "grün", "Leder"},
           {"Sac Quintaro en cuir vert", "vert", "cuir"},
           {"Bolso Quintaro de cuero verde", "verde", "cuero"},
           {"Сумка Quintaro кожа зеленый", "зеленый", "кожа"},
           {"Tas Quintaro bahan kulit warna hijau", "hijau", "kulit"},
           {"真皮手提包绿色", "绿色", "真皮"}}) {
    EXPECT_THAT(values_in(title), testing::IsSupersetOf({testing::Pair(colour, std::string("Color")),
                                                         testing::Pair(material, std::string("Material"))}));
  }
}

TEST_F(Encoder, ReadsATitleAloneAsAmongOthers) {
  std::vector<std::string> titles{"A Red Kart 1/10"};
  const auto first_reading = [&] {
    const std::vector<Listing> listings = titled(titles);
    const Corpus corpus = build_corpus(listings, shared_wordnet());
    std::vector<Occurrence> runs;
    runs.reserve(corpus.size());
    for (int token = 0; token < corpus.size(); ++token) runs.push_back({token, token + 1});
    return Matrix(encoder->read(corpus, runs, shared_wordnet()).type_vectors.topRows(4));
  };
  const Matrix alone = first_reading();
  for (int i = 0; i < 60; ++i) titles.push_back("Blue Kite " + std::to_string(i));
  EXPECT_LT((first_reading() - alone).cwiseAbs().maxCoeff(), 1e-4F);
}

TEST_F(Encoder, NamesTypesInTheLanguageOfATaxonomy) {
  const TypeCatalogue& types = encoder->types();
  for (const auto& [known, colour] :
       std::vector<std::pair<std::vector<std::string>, std::string>>{{{}, "Color"},
                                                                     {{"Model", "Material"}, "Color"},
                                                                     {{"Marke", "Größe"}, "Farbe"},
                                                                     {{"Marque", "Taille"}, "Couleur"},
                                                                     {{"Marka", "Rozmiar"}, "Kolor"},
                                                                     {{"Бренд"}, "Цвет"},
                                                                     {{"品牌"}, "颜色"}}) {
    EXPECT_EQ(types.names_like(known)[types.find("Color")], colour);
  }
  const Matrix named = types.types_named(std::array<std::string, 2>{"Colour", "Farbe"});
  EXPECT_GT(named.col(types.find("Color")).minCoeff(), 0.5F);
}

TEST(EncoderFile, IsRefusedIfDamaged) {
  const ScratchFolder folder;
  const std::string bytes = read_file(kShippedEncoder);
  for (const std::string& damaged : {bytes.substr(0, bytes.size() / 2), std::string("junk")}) {
    EXPECT_THAT([&] { read_encoder_network(folder.write("damaged.model", damaged)); },
                rejects_with("damaged.model", "not a usable"));
  }
}

}  // namespace
}  // namespace facetry

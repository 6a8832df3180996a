#include "vectors/pretrained.h"

#include <fasttext/fasttext.h>
#include <fmt/core.h>

#include "base/file.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/tables.h"
#include "vectors/formats/fingerprint.h"
#include "vectors/formats/sentencepiece.h"

namespace facetry {
namespace {

using testing::ElementsAre;
using testing::FloatEq;

template <typename Number>
std::string bytes_of(const std::vector<Number>& numbers) {
  return {reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(Number)};
}

WordTable look_up(const std::filesystem::path& path, const std::vector<std::string>& words) {
  return load_pretrained(path)->look_up(words);
}

std::vector<float> first_column(const WordTable& table) {
  return {table.vectors.col(0).begin(), table.vectors.col(0).end()};
}

auto loading(const std::filesystem::path& path) {
  return [path] { load_pretrained(path); };
}

struct TinyBert {
  std::string name = "embeddings.word_embeddings.weight";
  std::string type = "F32";
  std::string shape = "[5,2]";
  std::string pieces = "red\n##dish\n##d\n-\ndish\n";
  std::vector<float> values{1, 0, 10, 0, 100, 0, 1000, 0, 10000, 0};
};

class Pretrained : public testing::Test {
 protected:
  std::filesystem::path save(const TinyBert& model) const {
    const std::string header =
        fmt::format(R"({{"__metadata__":{{}},"{}":{{"dtype":"{}","shape":{},"data_offsets":[1,41]}}}})",
                    model.name, model.type, model.shape);
    folder.write("model.safetensors",
                 bytes_of<std::uint64_t>({header.size()}) + header + '?' + bytes_of(model.values));
    folder.write("vocab.txt", model.pieces);
    return folder.path();
  }

  /// Writes model.bin with the library's own dictionary and layout.
  std::filesystem::path save_binary() const {
    const auto settings = std::make_shared<fasttext::Args>();
    settings->dim = 2;
    settings->bucket = 10;
    std::ostringstream out;
    out << bytes_of<std::int32_t>({793712314, 12});
    settings->save(out);
    out << bytes_of<std::int32_t>({2, 2, 0}) << bytes_of<std::int64_t>({9, -1});
    for (const char* word : {"red", "Größe"}) out << word << '\0' << bytes_of<std::int64_t>({4}) << '\0';
    for (const int rows : {12, 2}) {
      fasttext::DenseMatrix matrix(rows, 2);
      std::iota(matrix.data(), matrix.data() + 2 * rows, 1.0F);
      matrix.save(out << '\0');
    }
    return folder.write("model.bin", out.str());
  }

  ScratchFolder folder;
};

TEST_F(Pretrained, SentencePieceSumsTheLikeliestPiecesAndSkipsWhatItLacks) {
  const std::filesystem::path model = save({});
  folder.write(
      "tokenizer.json",
      R"({"model": {"vocab": [["▁gr", -1], ["ün", -1], ["▁grün", -3], ["▁", -1], ["\u7ea2", -2]]}})");
  const std::vector<std::string> words{"grün", "gr ün", "红?", ""};
  EXPECT_THAT(first_column(load_sentencepiece(model)->look_up(words)), ElementsAre(11, 1011, 11000, 0));
  for (const char* damaged :
       {"", "{}", R"({"model": {"vocab": [["a"]]}})", R"({"model": {"vocab": [["a", -1)"}) {
    folder.write("tokenizer.json", damaged);
    EXPECT_THAT([&] { load_sentencepiece(model); }, rejects_with("tokenizer.json", "fetch it again"));
  }
}

TEST_F(Pretrained, AWordIsTheSumOfItsLongestPieces) {
  const WordTable table = look_up(save({}), {"red", "dish", "reddish", "redd", "red-dish"});
  EXPECT_THAT(first_column(table), ElementsAre(1, 10000, 11, 101, 11001));
  EXPECT_THAT(table.rarity, ElementsAre(0, FloatEq(0.64F), 1, 1, 1));
}

TEST_F(Pretrained, UnknownOverlongAndDamagedWordsGetZeros) {
  TinyBert model;
  model.values.back() = std::numeric_limits<float>::quiet_NaN();
  const WordTable table =
      look_up(save(model), {"", "blue", "redo", "red色", "red" + std::string(1'000'000, 'd'), "dish"});
  EXPECT_TRUE(table.vectors.isZero());
  EXPECT_TRUE(table.rarity.isOnes());
}

TEST_F(Pretrained, TakesAPrefixedTensorAndAnyLineEnds) {
  const TinyBert model{.name = "bert.embeddings.word_embeddings.weight",
                       .pieces = "red\r\n##dish\r\n##d\r\n-\r\ndish"};
  EXPECT_THAT(first_column(look_up(save(model), {"reddish", "dish"})), ElementsAre(11, 10000));
}

TEST_F(Pretrained, NamesTheFaultOfAModel) {
  EXPECT_THAT(loading(save({.name = "wte"})), rejects_with("model.safetensors", "no tensor"));
  EXPECT_THAT(loading(save({.type = "F16"})), rejects_with("F16", "F32"));
  for (const char* shape : {"[10]", "[5,3]", "[4,2]", "[0,0]", "[-5,-2]", "[4611686018427387909,2]"})
    EXPECT_THAT(loading(save({.shape = shape})), rejects_with(shape));
  EXPECT_THAT(loading(save({.shape = "[5,"})), rejects_with("no safetensors file"));
  EXPECT_THAT(loading(save({.pieces = "red\n"})), rejects_with("lists 1 pieces", "for 5"));
  std::filesystem::remove(folder.path() / "vocab.txt");
  EXPECT_THAT(loading(folder.path()), rejects_with("vocab.txt"));
  EXPECT_THAT(loading(folder.path() / "cc.vec.gz"), rejects_with("cc.vec.gz", "unpacked"));
}

TEST_F(Pretrained, RefusesAModelCutAnywhere) {
  const std::string whole = read_file(save({}) / "model.safetensors");
  for (std::size_t size = 0; size < whole.size(); ++size) {
    folder.write("model.safetensors", whole.substr(0, size));
    EXPECT_THAT(loading(folder.path()), rejects_with("model.safetensors")) << size;
  }
}

TEST_F(Pretrained, VecFilesAreSearchedByFoldedWord) {
  const auto path = folder.write("a.vec", "4 2\r\nRed 1 1e-50 \r\nred 2 0\r\nGröße -3.5e1 0\r\nblue 4 0");
  const WordTable table = look_up(path, {"red", "grosse", "blue", "green"});
  EXPECT_THAT(first_column(table), ElementsAre(1, -35, 4, 0));
  EXPECT_THAT(table.rarity, ElementsAre(0, FloatEq(0.4F), FloatEq(0.6F), 1));
}

TEST_F(Pretrained, NamesTheFaultOfAVecFile) {
  EXPECT_THAT(loading(folder.write("a.vec", "red 1 2\n")), rejects_with("a.vec, line 1"));
  EXPECT_THAT(loading(folder.write("a.vec", "2 2\nred 1 2\n")), rejects_with("has 1 words", "says 2"));
  EXPECT_THAT(loading(folder.write("a.vec", "2 2\nred 1 2\nblue 1")), rejects_with("line 3", "2 numbers"));
  const auto path = folder.write("a.vec", "2 2\nred 1 x\nblue 1 2\n");
  EXPECT_THAT([&] { look_up(path, {"red"}); }, rejects_with("line 2"));
}

TEST_F(Pretrained, BinFilesGiveTheLibrarysVectors) {
  const std::filesystem::path path = save_binary();
  fasttext::FastText reference;
  reference.loadModel(path);
  const WordTable table = look_up(path, {"red", "grosse", "unlisted"});
  for (int row = 0; const char* word : {"red", "Größe", "unlisted"}) {
    fasttext::Vector expected(2);
    reference.getWordVector(expected, word);
    EXPECT_TRUE(table.vectors.row(row++).isApprox(Eigen::RowVector2f(expected[0], expected[1]))) << word;
  }
  EXPECT_THAT(table.rarity, ElementsAre(0, FloatEq(0.4F), 1));
}

TEST_F(Pretrained, RefusesABinFileCutAnywhereBeforeItsUnusedEnd) {
  constexpr std::size_t kOutputMatrixBytes = 33;
  const std::string whole = read_file(save_binary());
  for (std::size_t size = 0; size < whole.size() - kOutputMatrixBytes; ++size)
    EXPECT_THAT(loading(folder.write("cut.bin", whole.substr(0, size))), rejects_with("cut.bin")) << size;
  EXPECT_THAT(loading(folder.write("word2vec.bin", "3000000 300\n")),
              rejects_with("binary format of fastText"));
}

TEST_F(Pretrained, FingerprintsFollowContentsAndNotNames) {
  const std::string first = fingerprint_vectors(save({}));
  EXPECT_NE(fingerprint_vectors(save({.pieces = "other"})), first);
  EXPECT_EQ(fingerprint_vectors(save({})), first);
  EXPECT_EQ(fingerprint_vectors(folder.write("a.vec", "1 1\nx 1")),
            fingerprint_vectors(folder.write("b.vec", "1 1\nx 1")));
}

}  // namespace
}  // namespace facetry

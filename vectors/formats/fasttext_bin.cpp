#include "vectors/formats/fasttext_bin.h"

#include <fasttext/args.h>
#include <fasttext/dictionary.h>
#include <fmt/core.h>

#include <fstream>
#include <utility>
#include <vector>

#include "base/mapped_file.h"
#include "facetry/input.h"
#include "vectors/formats/mapped_rows.h"
#include "vectors/formats/reading.h"

namespace facetry {
namespace {

constexpr std::int32_t kFastTextMagic = 793712314;
constexpr std::int32_t kFastTextVersion = 12;
constexpr std::size_t kLongestSpelling = 100;  // In bytes.

template <typename Number>
Number read_number(std::istream& in) {
  Number number{};
  in.read(reinterpret_cast<char*>(&number), sizeof number);
  return number;
}

struct BinaryModel {
  std::unique_ptr<const fasttext::Dictionary> dictionary;
  MappedRows rows;  ///< The words, and then the buckets of the n-grams.
};

/// The library reads the settings and the dictionary. Its `loadModel` would go on to copy both matrices,
/// which take 7 GB in the published models.
BinaryModel read_binary_model(const std::filesystem::path& path, std::string_view bytes) {
  const auto fault = [&](std::string_view what) {
    return InputError(fmt::format("{}: {}", path.string(), what));
  };
  constexpr std::string_view kDamaged = "is cut short or damaged. Download it again.";
  try {
    std::ifstream in(path, std::ios::binary);
    // Without exceptions, the library would read past the end for ever.
    in.exceptions(std::ios::failbit);
    const auto magic = read_number<std::int32_t>(in);
    const auto version = read_number<std::int32_t>(in);
    if (magic != kFastTextMagic || version != kFastTextVersion)
      throw fault("is not in the binary format of fastText 0.9. Use the model's .vec file.");
    const auto settings = std::make_shared<fasttext::Args>();
    settings->load(in);
    // With n-grams on, loading would work out and keep those of every word.
    const int longest_ngram = std::exchange(settings->maxn, 0);
    auto dictionary = std::make_unique<fasttext::Dictionary>(settings, in);
    if (settings->bucket > 0) settings->maxn = longest_ngram;
    if (read_number<char>(in) != 0 || dictionary->isPruned())
      throw fault("is quantised. Use the full model.");
    const auto rows = read_number<std::int64_t>(in);
    const auto columns = read_number<std::int64_t>(in);
    const auto table = MappedRows::at(bytes.substr(in.tellg()), rows, columns);
    const std::int64_t words = std::ssize(dictionary->getCounts(fasttext::entry_type::word));
    if (!table || words != dictionary->nwords() || rows != words + settings->bucket || rows < words)
      throw fault(kDamaged);
    return {std::move(dictionary), *table};
  } catch (const std::ios::failure&) {
    throw fault(kDamaged);
  } catch (const std::length_error&) {
    throw fault(kDamaged);
  }
}

class BinaryVectors : public PretrainedVectors {
 public:
  explicit BinaryVectors(const std::filesystem::path& path)
      : file_(path), model_(read_binary_model(path, file_.bytes())) {
    for (int rank = 0; rank < model_.dictionary->nwords(); ++rank)
      ranks_.add(model_.dictionary->getWord(rank));
  }

  [[nodiscard]] WordTable look_up(std::span<const std::string> words) const override {
    return tabulate_words(words, model_.rows.columns(), ranks_.size(),
                          [this](const std::string& word) { return embed(word); });
  }

 private:
  /// The mean of the word's own row, if it has one, and those of its n-grams.
  [[nodiscard]] std::optional<WordVector> embed(const std::string& word) const {
    using fasttext::Dictionary;
    if (word.empty() || word.size() > kLongestSpelling) return std::nullopt;
    const std::optional<int> rank = ranks_.find(word);
    std::vector<std::int32_t> parts;
    if (rank) parts.push_back(*rank);
    const std::string spelling = rank ? model_.dictionary->getWord(*rank) : word;
    model_.dictionary->computeSubwords(Dictionary::BOW + spelling + Dictionary::EOW, parts);
    Vector mean = Vector::Zero(model_.rows.columns());
    for (const std::int32_t part : parts) mean += model_.rows.row(part) / static_cast<float>(parts.size());
    return WordVector{std::move(mean), rank};
  }

  MappedFile file_;
  BinaryModel model_;
  FoldedRanks ranks_;
};

}  // namespace

std::unique_ptr<const PretrainedVectors> load_fasttext_bin(const std::filesystem::path& path) {
  return std::make_unique<BinaryVectors>(path);
}

}  // namespace facetry

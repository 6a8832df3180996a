#include "vectors/formats/wordpiece.h"

#include <fmt/core.h>

#include <absl/container/flat_hash_map.h>
#include <cctype>

#include "facetry/input.h"
#include "vectors/formats/reading.h"
#include "vectors/formats/safetensors.h"

namespace facetry {
namespace {

constexpr std::size_t kLongestWord = 100;  // In bytes. BERT, too, gives up on longer words.
constexpr std::string_view kContinuationMark = "##";

bool is_punctuation(char c) { return std::ispunct(static_cast<unsigned char>(c)) != 0; }

class WordPieceVectors : public PretrainedVectors {
 public:
  explicit WordPieceVectors(const std::filesystem::path& folder)
      : embeddings_(folder / kWeightsFile, "embeddings.word_embeddings.weight"),
        pieces_(folder / kPiecesFile) {
    int count = 0;
    for (std::string_view rest = pieces_.bytes(); !rest.empty(); ++count) {
      const std::string_view piece = take_line(rest);
      if (piece.starts_with(kContinuationMark)) {
        continuations_.emplace(piece.substr(kContinuationMark.size()), count);
      } else {
        openings_.emplace(piece, count);
      }
    }
    if (count == rows().rows()) return;
    throw InputError(
        fmt::format("{}: {} lists {} pieces, but {} has vectors for {}. Take both from one model.",
                    folder.string(), kPiecesFile, count, kWeightsFile, rows().rows()));
  }

  [[nodiscard]] WordTable look_up(std::span<const std::string> words) const override {
    return tabulate_words(words, rows().columns(), rows().rows(),
                          [this](std::string_view word) { return embed(word); });
  }

 private:
  using Pieces = absl::flat_hash_map<std::string_view, int>;

  [[nodiscard]] const MappedRows& rows() const { return embeddings_.values(); }

  /// Sums the word's pieces, taking the longest piece each time. Returns nothing if some part matches no
  /// piece, because the remaining pieces would spell another word.
  [[nodiscard]] std::optional<WordVector> embed(std::string_view word) const {
    if (word.size() > kLongestWord) return std::nullopt;
    WordVector sum{Vector::Zero(rows().columns()), std::nullopt};
    for (std::size_t start = 0; start < word.size();) {
      const bool continues = start > 0 && !is_punctuation(word[start]) && !is_punctuation(word[start - 1]);
      const Pieces& pieces = continues ? continuations_ : openings_;
      std::string_view piece = word.substr(start);
      while (!piece.empty() && !pieces.contains(piece)) piece.remove_suffix(1);
      if (piece.empty()) return std::nullopt;
      const int rank = pieces.at(piece);
      sum.values += rows().row(rank);
      if (piece.size() == word.size()) sum.rank = rank;
      start += piece.size();
    }
    return sum;
  }

  SafetensorsTable embeddings_;
  MappedFile pieces_;
  Pieces openings_;
  Pieces continuations_;
};

}  // namespace

std::unique_ptr<const PretrainedVectors> load_wordpiece(const std::filesystem::path& folder) {
  return std::make_unique<WordPieceVectors>(folder);
}

}  // namespace facetry

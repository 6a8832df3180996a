#include "vectors/formats/sentencepiece.h"

#include <absl/container/flat_hash_map.h>
#include <fmt/core.h>
#include <simdjson.h>

#include <fstream>

#include "base/file.h"
#include "base/text.h"
#include "facetry/input.h"
#include "vectors/formats/reading.h"
#include "vectors/formats/safetensors.h"
#include "vectors/formats/wordpiece.h"

// Debian's SentencePiece library holds a copy of Protocol Buffers that crashes beside the one which
// libphonenumber and LibTorch load. So its search for the best pieces is done here.
namespace facetry {
namespace {

constexpr std::string_view kWordStart = "▁";
constexpr std::size_t kLongestPiece = 48;  // In bytes.
constexpr std::size_t kMostBytesEmbedded = 200;
constexpr float kScoreOfUnknownByte = -100;

class SentencePieceVectors : public PretrainedVectors {
 public:
  explicit SentencePieceVectors(const std::filesystem::path& folder)
      : path_(folder / kWeightsFile), embeddings_(path_, "embeddings.word_embeddings.weight") {
    try {
      read_pieces(read_file(folder / kSentencePieceFile));
    } catch (const simdjson::simdjson_error&) {
      scores_.clear();
    }
    if (scores_.empty() || std::ssize(scores_) > embeddings_.values().rows()) {
      throw InputError(fmt::format(
          "{}: {} is damaged, or belongs to another model. Delete the folder, and fetch it again.",
          folder.string(), kSentencePieceFile));
    }
  }

  [[nodiscard]] WordTable look_up(std::span<const std::string> words) const override {
    std::ifstream file(path_, std::ios::binary);
    return tabulate_words(words, embeddings_.values().columns(), std::ssize(scores_),
                          [&](std::string_view text) { return embed(text, file); });
  }

 private:
  void read_pieces(const std::string& json) {
    // The keys are views of `texts_`, which has room for them all and so never moves.
    texts_.reserve(json.size());
    rows_.reserve(embeddings_.values().rows());
    simdjson::dom::parser parser;
    for (const simdjson::dom::element entry : parser.parse(json)["model"]["vocab"]) {
      const std::size_t start = texts_.size();
      texts_ += std::string_view(entry.at(0));
      rows_.emplace(std::string_view(texts_).substr(start), static_cast<int>(scores_.size()));
      scores_.push_back(static_cast<float>(static_cast<double>(entry.at(1))));
    }
  }

  /// Returns the rows of the pieces whose log probabilities have the greatest sum (Kudo 2018), last first.
  [[nodiscard]] std::vector<int> pieces_of(std::string_view word) const {
    struct Step {
      float score = 0;
      std::size_t start = 0;
      std::optional<int> row = {};
    };
    std::vector<Step> best(word.size() + 1);
    for (std::size_t end = 1; end <= word.size(); ++end) {
      best[end] = {best[end - 1].score + kScoreOfUnknownByte, end - 1};
      for (std::size_t start = end - std::min(end, kLongestPiece); start < end; ++start) {
        const auto piece = rows_.find(word.substr(start, end - start));
        if (piece == rows_.end()) continue;
        const float score = best[start].score + scores_[piece->second];
        if (score > best[end].score) best[end] = {score, start, piece->second};
      }
    }
    std::vector<int> pieces;
    for (std::size_t end = word.size(); end > 0; end = best[end].start) {
      if (best[end].row) pieces.push_back(*best[end].row);
    }
    return pieces;
  }

  [[nodiscard]] std::optional<WordVector> embed(std::string_view text, std::istream& file) const {
    std::vector<int> pieces;
    for (const std::string& word : split(text.substr(0, kMostBytesEmbedded), ' '))
      std::ranges::copy(pieces_of(std::string(kWordStart) + word), std::back_inserter(pieces));
    WordVector sum{Vector::Zero(embeddings_.values().columns()), std::nullopt};
    for (const int piece : pieces) sum.values += embeddings_.read_row(file, piece);
    if (pieces.size() == 1) sum.rank = pieces.front();
    return sum;
  }

  std::filesystem::path path_;
  SafetensorsTable embeddings_;
  std::string texts_;
  absl::flat_hash_map<std::string_view, int> rows_;
  std::vector<float> scores_;  ///< By row.
};

}  // namespace

std::unique_ptr<const PretrainedVectors> load_sentencepiece(const std::filesystem::path& folder) {
  return std::make_unique<SentencePieceVectors>(folder);
}

}  // namespace facetry

#include "vectors/pretrained.h"

#include <boost/unordered/unordered_flat_map.hpp>
#include <cstring>
#include <nlohmann/json.hpp>

#include "catalog/mapped_file.h"

namespace facetry {
namespace {

class WordPieceTable : public PretrainedVectors {
 public:
  explicit WordPieceTable(const std::filesystem::path& folder)
      : weights_(folder / "model.safetensors"), vocabulary_(folder / "vocab.txt") {
    std::uint64_t size = 0;
    std::memcpy(&size, weights_.bytes().data(), 8);
    const auto tensor =
        nlohmann::json::parse(weights_.bytes().substr(8, size))["embeddings.word_embeddings.weight"];
    dimensions_ = tensor["shape"][1];
    table_ = weights_.bytes().data() + 8 + size + tensor["data_offsets"][0].get<std::size_t>();
    for (std::string_view rest = vocabulary_.bytes(); !rest.empty();
         rest.remove_prefix(rest.find('\n') + 1)) {
      pieces_.emplace(rest.substr(0, rest.find('\n')), static_cast<int>(pieces_.size()));
    }
  }

  [[nodiscard]] WordTable look_up(std::span<const std::string> words) const override {
    WordTable found{Matrix::Zero(std::ssize(words), dimensions_), Vector::Ones(std::ssize(words))};
    Eigen::RowVectorXf row(dimensions_);
    for (int i = 0; i < std::ssize(words); ++i) {
      const std::string& word = words[i];
      for (std::size_t start = 0; start < word.size();) {
        std::size_t length = std::min<std::size_t>(20, word.size() - start);
        const bool continues =
            start > 0 && std::ispunct(word[start]) == 0 && std::ispunct(word[start - 1]) == 0;
        for (; length > 0; --length) {
          const auto piece =
              pieces_.find(std::string_view((continues ? "##" : "") + word.substr(start, length)));
          if (piece == pieces_.end()) continue;
          std::memcpy(row.data(), table_ + sizeof(float) * dimensions_ * piece->second,
                      sizeof(float) * dimensions_);
          found.vectors.row(i) += row;
          if (length == word.size())
            found.rarity[i] = 0.8F * static_cast<float>(piece->second) / static_cast<float>(pieces_.size());
          break;
        }
        start += std::max<std::size_t>(length, 1);
      }
    }
    return found;
  }

 private:
  MappedFile weights_;
  MappedFile vocabulary_;
  const char* table_ = nullptr;
  int dimensions_ = 0;
  boost::unordered_flat_map<std::string_view, int> pieces_;
};

}  // namespace

std::unique_ptr<const PretrainedVectors> load_pretrained(const std::filesystem::path& path) {
  return std::make_unique<WordPieceTable>(path);
}

}  // namespace facetry

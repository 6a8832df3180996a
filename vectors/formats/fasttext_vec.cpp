#include "vectors/formats/fasttext_vec.h"

#include <fmt/core.h>

#include <charconv>
#include <vector>

#include "base/mapped_file.h"
#include "facetry/input.h"
#include "vectors/formats/reading.h"

namespace facetry {
namespace {

/// The numbers of a line, or none if it holds anything else.
template <typename Number>
std::vector<Number> numbers_in(std::string_view line) {
  std::vector<Number> numbers;
  for (std::size_t at = line.find_first_not_of(' '); at < line.size(); at = line.find_first_not_of(' ', at)) {
    const auto [end, error] = std::from_chars(&line[at], line.data() + line.size(), numbers.emplace_back());
    if (error != std::errc()) return {};
    at = end - line.data();
  }
  return numbers;
}

class TextVectors : public PretrainedVectors {
 public:
  explicit TextVectors(const std::filesystem::path& path) : path_(path), file_(path) {
    std::string_view rest = file_.bytes();
    const std::vector<int> shape = numbers_in<int>(take_line(rest));
    if (shape.size() != 2 || shape[0] <= 0 || shape[1] <= 0) {
      throw InputError(
          fmt::format("{}, line 1: must give the numbers of words and of dimensions, such as \"50000 300\".",
                      path.string()));
    }
    dimensions_ = shape[1];
    while (!rest.empty()) {
      const std::string_view line = take_line(rest);
      if (line.empty()) continue;
      const std::string_view word = line.substr(0, line.find(' '));
      ranks_.add(word);
      lines_.push_back(line);
    }
    if (ranks_.size() != shape[0]) {
      throw InputError(fmt::format("{}: has {} words, but its first line says {}. Download it again.",
                                   path.string(), ranks_.size(), shape[0]));
    }
    // Parsing the last line now reveals wrong dimensions or a cut file before a run has started.
    parse(lines_.back());
  }

  [[nodiscard]] WordTable look_up(std::span<const std::string> words) const override {
    return tabulate_words(words, dimensions_, ranks_.size(), [this](const std::string& word) {
      const std::optional<int> rank = ranks_.find(word);
      return rank ? std::optional(WordVector{parse(lines_[*rank]), rank}) : std::nullopt;
    });
  }

 private:
  Vector parse(std::string_view line) const {
    // The numbers are read as doubles, so that one too small for a float is no error.
    const auto numbers = numbers_in<double>(line.substr(std::min(line.find(' '), line.size())));
    if (std::ssize(numbers) == dimensions_)
      return Eigen::VectorXd::Map(numbers.data(), dimensions_).cast<float>();
    throw InputError(fmt::format("{}, line {}: must be a word and {} numbers. Download the file again.",
                                 path_.string(), 1 + std::count(file_.bytes().begin(), line.begin(), '\n'),
                                 dimensions_));
  }

  std::filesystem::path path_;
  MappedFile file_;
  int dimensions_ = 0;
  FoldedRanks ranks_;
  std::vector<std::string_view> lines_;  ///< By rank.
};

}  // namespace

std::unique_ptr<const PretrainedVectors> load_fasttext_vec(const std::filesystem::path& path) {
  return std::make_unique<TextVectors>(path);
}

}  // namespace facetry

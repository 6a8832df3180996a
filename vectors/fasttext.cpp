#include "vectors/fasttext.h"

#include <fasttext/dictionary.h>
#include <fasttext/loss.h>
#include <fasttext/model.h>

#include <algorithm>
#include <cmath>
#include <memory>
#include <numeric>
#include <sstream>

#include "base/random.h"
#include "base/require.h"

namespace facetry {
namespace {

/// A word has about 20 n-grams, most of which it shares with others.
constexpr int kBucketsPerWord = 16;
/// Spare buckets keep n-grams from colliding in a tiny vocabulary.
constexpr int kSpareBuckets = 4096;
constexpr int kNoiseSlotsPerWord = 8;

/// The eight floats of a SIMD register. Vectors are padded to a multiple of eight with zeros, which stay
/// zero.
using FloatRegister = Eigen::Array<float, 8, 1>;
constexpr int kLanes = FloatRegister::SizeAtCompileTime;

/// Stands in for fastText's DenseMatrix, whose loops are scalar in the packaged builds.
class SimdMatrix final : public fasttext::Matrix {
 public:
  explicit SimdMatrix(facetry::Matrix rows) : Matrix(rows.rows(), rows.cols()), rows_(std::move(rows)) {}

  float dotRow(const fasttext::Vector& vector, std::int64_t row) const override {
    FloatRegister sum = FloatRegister::Zero();
    for (int at = 0; at < n_; at += kLanes)
      sum += FloatRegister::Map(&vector[at]) * FloatRegister::Map(&rows_(row, at));
    return sum.sum();
  }
  void addVectorToRow(const fasttext::Vector& vector, std::int64_t row, float factor) override {
    add(&rows_(row, 0), vector.data(), factor);
  }
  void addRowToVector(fasttext::Vector& vector, std::int32_t row, float factor) const override {
    add(vector.data(), &rows_(row, 0), factor);
  }
  void addRowToVector(fasttext::Vector& vector, std::int32_t row) const override {
    addRowToVector(vector, row, 1);
  }

  // The model lives only for one call, and is never stored.
  void save(std::ostream& /*out*/) const override {}
  void load(std::istream& /*in*/) override {}
  void dump(std::ostream& /*out*/) const override {}

 private:
  void add(float* to, const float* from, float factor) const {
    for (const float* end = from + n_; from != end; from += kLanes, to += kLanes) {
      FloatRegister::Map(to) += factor * FloatRegister::Map(from);
    }
  }

  facetry::Matrix rows_;
};

/// Negative sampling for a whole window at once, so that the centre's n-grams are summed and updated once.
/// fastText's own loss takes one context word, fills a 40 MB table, and never returns if there is just one
/// word.
class WindowLoss final : public fasttext::BinaryLogisticLoss {
 public:
  WindowLoss(std::shared_ptr<fasttext::Matrix>& contexts, std::span<const std::int64_t> counts, int negatives,
             Random& random)
      : BinaryLogisticLoss(contexts), negatives_(negatives), random_(random) {
    for (int word = 0; word < std::ssize(counts); ++word) {
      noise_.insert(noise_.end(), std::lround(kNoiseSlotsPerWord * std::sqrt(counts[word])), word);
    }
  }

  /// Nothing reads the loss, so it is not computed.
  float forward(const std::vector<std::int32_t>& window, std::int32_t centre, fasttext::Model::State& state,
                float rate, bool /*backprop*/) override {
    targets_.clear();
    for (int at = 0; at < std::ssize(window); ++at) {
      if (at == centre) continue;
      targets_.push_back({window[at], 1});
      for (int drawn = 0; drawn < negatives_; ++drawn) {
        const int word = noise_[random_.below(noise_.size())];
        if (word != window[at]) targets_.push_back({word, 0});
      }
    }
    for (std::size_t first = 0; first < targets_.size(); first += kLanes) {
      learn(std::span(targets_).subspan(first, std::min<std::size_t>(kLanes, targets_.size() - first)), rate,
            state);
    }
    return 0;
  }

 private:
  struct TargetWord {
    int word;
    float truth;
  };

  /// Scores up to kLanes targets before it updates any, so that none waits for the one before.
  void learn(std::span<const TargetWord> targets, float rate, fasttext::Model::State& state) {
    auto& contexts = static_cast<SimdMatrix&>(*wo_);
    FloatRegister scores = FloatRegister::Zero();
    for (int i = 0; i < std::ssize(targets); ++i) scores[i] = contexts.dotRow(state.hidden, targets[i].word);
    const FloatRegister probabilities = scores.logistic();
    for (int i = 0; i < std::ssize(targets); ++i) {
      const float step = rate * (targets[i].truth - probabilities[i]);
      contexts.addRowToVector(state.grad, targets[i].word, step);
      contexts.addVectorToRow(state.hidden, targets[i].word, step);
    }
  }

  int negatives_;
  Random& random_;
  /// The table of negative samples, which holds each word in proportion to the square root of its count.
  std::vector<int> noise_;
  std::vector<TargetWord> targets_;
};

std::vector<std::int64_t> count_occurrences(std::span<const std::vector<int>> sentences, int words) {
  std::vector<std::int64_t> counts(words);
  for (const auto& sentence : sentences) {
    for (const int word : sentence) {
      require_below("a word's index", word, words);
      ++counts[word];
    }
  }
  return counts;
}

/// Builds the dictionary through fastText's file format, because a Dictionary made in any other way takes 120
/// MB, and renumbers its words.
fasttext::Dictionary make_dictionary(std::span<const std::string> words, std::span<const std::int64_t> counts,
                                     int buckets, const FastTextOptions& options) {
  std::stringstream file;
  const auto write = [&](auto... fields) {
    (file.write(reinterpret_cast<const char*>(&fields), sizeof fields), ...);
  };
  const auto size = static_cast<std::int32_t>(words.size());
  const std::int32_t labels = 0;
  const std::int64_t not_pruned = -1;
  write(size, size, labels, std::reduce(counts.begin(), counts.end()), not_pruned);
  for (int word = 0; word < size; ++word) {
    file << words[word].c_str();  // The word is cut at a NUL, which ends a word in the format.
    write('\0', counts[word], fasttext::entry_type::word);
  }

  const auto args = std::make_shared<fasttext::Args>();
  args->bucket = buckets;
  args->minn = options.min_ngram;
  args->maxn = options.max_ngram;
  args->t = options.subsampling;
  return fasttext::Dictionary(args, file);
}

void train_skip_gram(fasttext::Model& model, fasttext::Model::State& state,
                     const fasttext::Dictionary& dictionary, std::span<const std::vector<int>> sentences,
                     const FastTextOptions& options, Random& random) {
  const std::int64_t budget = std::min(options.max_tokens, options.epochs * dictionary.ntokens());
  const std::vector<int> order = random.permutation(sentences.size());
  std::vector<int> kept;
  std::vector<int> window;
  for (std::int64_t turn = 0, read = 0; read < budget; ++turn) {
    const float rate = options.learning_rate * static_cast<float>(budget - read) / static_cast<float>(budget);
    const std::span sentence = sentences[order[turn % order.size()]];
    kept.clear();
    for (const int word : sentence.first(std::min<std::size_t>(sentence.size(), budget - read))) {
      if (!dictionary.discard(word, random.unit())) kept.push_back(word);
    }
    read += std::ssize(sentence);

    const int length = static_cast<int>(kept.size());
    for (int centre = 0; centre < length; ++centre) {
      const int reach = 1 + random.below(options.window);
      const int first = std::max(centre - reach, 0);
      window.assign(kept.begin() + first, kept.begin() + std::min(centre + reach + 1, length));
      model.update(dictionary.getSubwords(kept[centre]), window, centre - first, rate, state);
    }
  }
}

}  // namespace

Matrix train_fasttext(std::span<const std::string> words, std::span<const std::vector<int>> sentences,
                      const FastTextOptions& options) {
  require_at_least("dimensions", options.dimensions, 1);
  require_at_least("window", options.window, 1);
  const int size = static_cast<int>(words.size());
  const int buckets = kBucketsPerWord * size + kSpareBuckets;
  const std::vector<std::int64_t> counts = count_occurrences(sentences, size);
  const fasttext::Dictionary dictionary = make_dictionary(words, counts, buckets, options);

  Random random(options.seed);
  const int width = (options.dimensions + kLanes - 1) / kLanes * kLanes;
  Matrix initial = random.matrix(size + buckets, width, 1 / static_cast<float>(options.dimensions));
  initial.rightCols(width - options.dimensions).setZero();
  std::shared_ptr<fasttext::Matrix> contexts = std::make_shared<SimdMatrix>(Matrix::Zero(size, width));
  fasttext::Model model(std::make_shared<SimdMatrix>(std::move(initial)), contexts,
                        std::make_shared<WindowLoss>(contexts, counts, options.negatives, random),
                        /*normalizeGradient=*/false);
  fasttext::Model::State state(width, size, /*seed=*/0);
  train_skip_gram(model, state, dictionary, sentences, options, random);

  Matrix vectors(size, options.dimensions);
  for (int word = 0; word < size; ++word) {
    model.computeHidden(dictionary.getSubwords(word), state);
    vectors.row(word) = Eigen::RowVectorXf::Map(state.hidden.data(), options.dimensions);
  }
  return vectors;
}

}  // namespace facetry

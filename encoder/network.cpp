#include "encoder/network.h"

#include <fmt/core.h>

#include <cmath>
#include <cstring>
#include <nlohmann/json.hpp>

#include "base/file.h"
#include "base/parallel.h"
#include "base/require.h"
#include "facetry/input.h"

namespace facetry {
namespace {

constexpr int kEncoderFormat = 1;
constexpr std::size_t kLayerWithContext = 1;

/// Layer normalisation (Ba et al. 2016), without a gain or a bias of its own.
Matrix normalised(Matrix rows) {
  for (auto row : rows.rowwise()) {
    row.array() -= row.mean();
    row /= std::sqrt(row.squaredNorm() / static_cast<float>(row.size()) + 1e-5F);
  }
  return rows;
}

/// Calls `visit(first, size)` with the rows of each passage.
void for_each_passage(std::span<const std::vector<TokenInput>> passages, const auto& visit) {
  for (Eigen::Index first = 0; const std::vector<TokenInput>& passage : passages) {
    visit(first, std::ssize(passage));
    first += std::ssize(passage);
  }
}

/// Returns [tokens, 3 * width]: each token between its two neighbours, which are zeros past its passage's
/// ends.
Matrix windows(const Matrix& tokens, std::span<const std::vector<TokenInput>> passages, int dilation) {
  const Eigen::Index width = tokens.cols();
  Matrix joined = Matrix::Zero(tokens.rows(), 3 * width);
  joined.middleCols(width, width) = tokens;
  for_each_passage(passages, [&](Eigen::Index first, Eigen::Index size) {
    if (size <= dilation) return;
    joined.block(first + dilation, 0, size - dilation, width) = tokens.middleRows(first, size - dilation);
    joined.block(first, 2 * width, size - dilation, width) =
        tokens.middleRows(first + dilation, size - dilation);
  });
  return joined;
}

Matrix read_halves(const nlohmann::json& table) {
  using Halves = Eigen::Matrix<Eigen::half, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;
  Halves cells(table.at("rows").get<int>(), table.at("columns").get<int>());
  const auto& bytes = table.at("cells").get_binary();
  if (bytes.size() != sizeof(Eigen::half) * cells.size()) throw std::invalid_argument("a table is cut short");
  std::memcpy(static_cast<void*>(cells.data()), bytes.data(), bytes.size());
  return cells.cast<float>();
}

}  // namespace

Matrix Affine::operator()(const Matrix& x) const {
  Matrix y = weights.bottomRows<1>().replicate(x.rows(), 1);
  y.noalias() += x * weights.topRows(weights.rows() - 1);
  return y;
}

Matrix EncoderNetwork::embed_spellings(const EncoderInputs& inputs) const {
  require_shape("the encoder's input layer", input.weights, inputs.vectors.cols() + word_features.cols() + 1,
                token_features.cols());
  Matrix embedded(inputs.vectors.rows(), input.weights.cols());
  for_each_block(static_cast<int>(embedded.rows()), 512, [&](int first, int end) {
    Matrix joined = Matrix::Zero(end - first, inputs.vectors.cols() + word_features.cols());
    joined.leftCols(inputs.vectors.cols()) = inputs.vectors.middleRows(first, end - first);
    for (int i = first; i < end; ++i) {
      for (const int feature : inputs.word_features[i])
        joined.row(i - first).tail(word_features.cols()) += word_features.row(feature);
    }
    embedded.middleRows(first, end - first) = input(joined);
  });
  return embedded;
}

Matrix EncoderNetwork::encode(std::span<const std::vector<TokenInput>> passages,
                              const Matrix& spellings) const {
  Eigen::Index tokens = 0;
  for (const std::vector<TokenInput>& passage : passages) tokens += std::ssize(passage);
  Matrix state(tokens, spellings.cols());
  for (Eigen::Index row = 0; const std::vector<TokenInput>& passage : passages) {
    for (const TokenInput& token : passage) {
      state.row(row) = spellings.row(token.spelling);
      for (const int feature : token.features) state.row(row) += token_features.row(feature);
      ++row;
    }
  }
  for (std::size_t layer = 0; layer < convolutions.size(); ++layer) {
    const Matrix normal = normalised(state);
    state += convolutions[layer](windows(normal, passages, dilations[layer])).cwiseMax(0);
    if (layer != kLayerWithContext) continue;
    for_each_passage(passages, [&](Eigen::Index first, Eigen::Index size) {
      state.middleRows(first, size).rowwise() +=
          context(normal.middleRows(first, size).colwise().mean()).row(0);
    });
  }
  return span_parts(normalised(std::move(state)));
}

Matrix EncoderNetwork::spans_from(const Matrix& parts, int start, int end) const {
  const Eigen::Index hidden = span_widths.cols();
  Matrix spans = span_widths.topRows(std::min(widths(), end - start));
  Eigen::RowVectorXf sum = Eigen::RowVectorXf::Zero(hidden);
  for (int width = 0; width < spans.rows(); ++width) {
    const auto last = parts.row(start + width);
    sum += last.tail(hidden);
    spans.row(width) += parts.row(start).head(hidden) + last.segment(hidden, hidden) + sum / (width + 1);
  }
  return spans.cwiseMax(0);
}

EncoderNetwork read_encoder_network(const std::filesystem::path& path) {
  const std::string bytes = read_file(path);
  try {
    const nlohmann::json file = nlohmann::json::from_msgpack(bytes);
    if (file.at("format") != kEncoderFormat) throw std::invalid_argument("its format is not this version's");
    const auto table = [&](const char* name) { return read_halves(file.at(name)); };
    std::vector<Affine> convolutions;
    for (const nlohmann::json& layer : file.at("convolutions")) convolutions.push_back({read_halves(layer)});
    EncoderNetwork network{.word_features = table("word_features"),
                           .token_features = table("token_features"),
                           .input = {table("input")},
                           .convolutions = std::move(convolutions),
                           .dilations = file.at("dilations"),
                           .context = {table("context")},
                           .span_parts = {table("span_parts")},
                           .span_widths = table("span_widths"),
                           .span_score = {table("span_score")},
                           .type_vector = {table("type_vector")},
                           .types = table("types"),
                           .type_names = file.at("type_names")};
    require_shape("word_features", network.word_features, kWordFeatureRows, network.word_features.cols());
    require_shape("token_features", network.token_features, kTokenFeatureRows, network.input.weights.cols());
    return network;
  } catch (const std::exception& error) {
    throw InputError(fmt::format("{}: not a usable span encoder ({}). Install facetry again.", path.string(),
                                 error.what()));
  }
}

}  // namespace facetry

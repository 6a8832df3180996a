#include <torch/optim/adamw.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "gcn/torch/dropout.h"
#include "gcn/torch/linear.h"
#include "gcn/torch/training.h"

namespace facetry {
namespace {

/// One member of a head, while it is trained.
class Perceptron {
 public:
  Perceptron(Eigen::Index inputs, std::span<const int> hidden, Random& random) {
    for (const int size : hidden) layers_.emplace_back(std::exchange(inputs, size), size, random);
    layers_.emplace_back(inputs, 1, random);
  }

  /// Maps [rows, inputs] to [rows, 1].
  torch::Tensor logits(torch::Tensor x) const {
    for (const Linear& layer : std::span(layers_).first(layers_.size() - 1)) x = layer(x).relu_();
    return layers_.back()(x);
  }

  std::vector<torch::Tensor> parameters() const {
    std::vector<torch::Tensor> all;
    for (const Linear& layer : layers_) all.insert(all.end(), {layer.weights, layer.bias});
    return all;
  }

  Head::Member to_member() const {
    Head::Member member;
    for (const Linear& layer : layers_) {
      member.push_back({to_matrix(layer.weights), to_matrix(layer.bias.unsqueeze(1))});
    }
    return member;
  }

 private:
  std::vector<Linear> layers_;
};

template <typename Table>
torch::Tensor select_rows(const Table& table, std::span<const int> rows) {
  torch::Tensor selected = torch::empty({std::ssize(rows), table.cols()});
  Eigen::Map<Matrix> copy = as_matrix(selected);
  for (Eigen::Index at = 0; at < copy.rows(); ++at) copy.row(at) = table.row(rows[at]);
  return selected;
}

Head::Member train_member(const Matrix& x, const Vector& truth, const Vector& weight,
                          const HeadOptions& options, Random& random) {
  const Eigen::Index rows = x.rows();
  const Eigen::Index batch_size = std::min<Eigen::Index>(options.batch_size, rows);
  const Perceptron perceptron(x.cols(), options.hidden, random);
  Dropout dropout(options.input_dropout, batch_size * x.cols(), random);
  torch::optim::AdamW adam(perceptron.parameters(),
                           torch::optim::AdamWOptions().weight_decay(options.weight_decay));

  for (int epoch = 0; epoch < options.epochs; ++epoch) {
    const std::vector<int> order = random.permutation(rows);
    for (Eigen::Index first = 0; first < rows; first += batch_size) {
      const auto batch = std::span(order).subspan(first, std::min(batch_size, rows - first));
      const double progress =
          (epoch + static_cast<double>(first) / static_cast<double>(rows)) / options.epochs;
      adam.param_groups()[0].options().set_lr(options.learning_rate *
                                              (1 + std::cos(std::numbers::pi * progress)) / 2);

      const torch::Tensor logits = perceptron.logits(dropout(select_rows(x, batch)));
      // The gradient of the weighted cross-entropy is known, so the loss itself is never computed.
      const torch::Tensor errors = logits.detach().sigmoid() - select_rows(truth, batch);
      adam.zero_grad();
      logits.backward(errors * select_rows(weight / static_cast<float>(batch_size), batch));
      adam.step();
    }
  }
  return perceptron.to_member();
}

}  // namespace

std::vector<Head::Member> train_members(const Matrix& x, const Vector& truth, const Vector& weight,
                                        const HeadOptions& options) {
  Random random(options.seed);
  std::vector<Head::Member> members(options.members);
  for (Head::Member& member : members) member = train_member(x, truth, weight, options, random);
  return members;
}

}  // namespace facetry

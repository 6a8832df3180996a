#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "gcn/gcn_options.h"
#include "gcn/torch/dropout.h"
#include "gcn/torch/linear.h"
#include "gcn/torch/sparse_product.h"

namespace facetry {

/// The two-layer GCN of GcnOptions, on one graph.
class Encoder {
 public:
  /// Computes a scalar loss from the encoder's output.
  using Loss = std::function<torch::Tensor(const torch::Tensor& output)>;

  Encoder(const Matrix& features, std::span<const SparseMatrix> relations, int outputs,
          const GcnOptions& options, Random& random);

  /// Minimises `loss` over the encoder's parameters and the loss's own.
  void train(const Loss& loss, const std::vector<torch::Tensor>& loss_parameters = {});

  /// [nodes, hidden]
  torch::Tensor hidden() const;
  /// [nodes, outputs]
  torch::Tensor output() const { return second_layer(hidden()); }

 private:
  torch::Tensor second_layer(const torch::Tensor& hidden) const;

  GcnOptions options_;
  std::vector<SparseMatrix> relations_;
  /// [nodes, relations × features]: each relation's product with the features, side by side.
  torch::Tensor gathered_features_;
  /// A sparse copy of `gathered_features_`, if most of them are zero, as with bags of words.
  std::optional<SparseProduct> sparse_features_;
  /// [nodes, nodes × relations]: sums the messages of all relations in one product.
  SparseProduct sum_messages_;
  Linear first_;
  /// [hidden, relations × outputs]
  torch::Tensor second_weights_;
  torch::Tensor second_bias_;
  Dropout dropout_;
};

}  // namespace facetry

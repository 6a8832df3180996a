#include "gcn/torch/encoder.h"

#include <torch/optim/adam.h>

namespace facetry {
namespace {

std::vector<SparseMatrix> all_relations(std::span<const SparseMatrix> relations, Eigen::Index nodes,
                                        const GcnOptions& options) {
  std::vector<SparseMatrix> all(relations.begin(), relations.end());
  if (options.self_weight) all.emplace_back(nodes, nodes).setIdentity();
  return all;
}

torch::Tensor gather_features(const Matrix& features, std::span<const SparseMatrix> relations) {
  const torch::Tensor own = to_tensor(features);
  std::vector<torch::Tensor> gathered;
  for (const SparseMatrix& relation : relations) gathered.push_back(SparseProduct(relation)(own));
  return torch::cat(gathered, 1);
}

std::optional<SparseProduct> if_sparse(const torch::Tensor& features) {
  const Eigen::Map<Matrix> matrix = as_matrix(features);
  if (10 * (matrix.array() != 0).count() > matrix.size()) return std::nullopt;
  return SparseProduct(matrix.sparseView());
}

/// Column j × relations + r of the result is column j of relation r.
SparseMatrix interleave(std::span<const SparseMatrix> relations) {
  const Eigen::Index nodes = relations[0].rows();
  const Eigen::Index count = std::ssize(relations);
  std::vector<Eigen::Triplet<float>> entries;
  for (Eigen::Index r = 0; r < count; ++r) {
    for (Eigen::Index row = 0; row < nodes; ++row) {
      for (SparseMatrix::InnerIterator entry(relations[r], row); entry; ++entry) {
        entries.emplace_back(row, entry.col() * count + r, entry.value());
      }
    }
  }
  SparseMatrix interleaved(nodes, nodes * count);
  interleaved.setFromTriplets(entries.begin(), entries.end());
  return interleaved;
}

}  // namespace

Encoder::Encoder(const Matrix& features, std::span<const SparseMatrix> relations, int outputs,
                 const GcnOptions& options, Random& random)
    : options_(options),
      relations_(all_relations(relations, features.rows(), options)),
      gathered_features_(gather_features(features, relations_)),
      sparse_features_(if_sparse(gathered_features_)),
      sum_messages_(interleave(relations_)),
      first_(gathered_features_.size(1), options.hidden, random),
      second_weights_(Linear(options.hidden, std::ssize(relations_) * outputs, random).weights),
      second_bias_(torch::zeros({outputs}).requires_grad_()),
      dropout_(options.dropout, features.rows() * options.hidden, random) {}

void Encoder::train(const Loss& loss, const std::vector<torch::Tensor>& loss_parameters) {
  std::vector<torch::Tensor> parameters{first_.weights, first_.bias, second_weights_, second_bias_};
  parameters.insert(parameters.end(), loss_parameters.begin(), loss_parameters.end());
  torch::optim::Adam adam(
      parameters, torch::optim::AdamOptions(options_.learning_rate).weight_decay(options_.weight_decay));
  for (int epoch = 0; epoch < options_.epochs; ++epoch) {
    adam.zero_grad();
    loss(second_layer(dropout_(hidden()))).backward();
    adam.step();
  }
}

torch::Tensor Encoder::hidden() const {
  return (sparse_features_ ? (*sparse_features_)(first_.weights) + first_.bias : first_(gathered_features_))
      .relu_();
}

torch::Tensor Encoder::second_layer(const torch::Tensor& hidden) const {
  const torch::Tensor messages = hidden.mm(second_weights_).view({-1, second_bias_.size(0)});
  return sum_messages_(messages) + second_bias_;
}

}  // namespace facetry

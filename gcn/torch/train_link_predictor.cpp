#include <absl/container/flat_hash_set.h>
#include <algorithm>
#include <utility>

#include "gcn/torch/encoder.h"
#include "gcn/torch/training.h"

namespace facetry {
namespace {

/// [links, dimensions]: the vector at one end of each link. As a sparse product, its gradient is much cheaper
/// than that of index_select.
torch::Tensor vectors_at(int Link::*end, std::span<const Link> links, const torch::Tensor& vectors) {
  SparseMatrix selector(std::ssize(links), vectors.size(0));
  selector.reserve(std::ssize(links));
  for (Eigen::Index row = 0; row < selector.rows(); ++row) {
    selector.startVec(row);
    selector.insertBack(row, links[row].*end) = 1;
  }
  selector.finalize();
  return SparseProduct(selector)(vectors);
}

/// Adds all of `links` to the batch, or a sample if there are more than `most`.
void add_to_batch(std::vector<Link>& batch, std::span<const Link> links, int most, Random& random) {
  if (std::ssize(links) <= most) {
    batch.insert(batch.end(), links.begin(), links.end());
  } else {
    for (int drawn = 0; drawn < most; ++drawn) batch.push_back(links[random.below(links.size())]);
  }
}

}  // namespace

Vector train_link_predictor(const Matrix& features, const SparseMatrix& adjacency,
                            std::span<const Link> edges, std::span<const Link> hard_negatives,
                            std::span<const Link> queries, const LinkPredictorOptions& options) {
  Random random(options.encoder.seed);
  Encoder encoder(features, {&adjacency, 1}, options.dimensions, options.encoder, random);
  // The output starts as the plain dot product, by which neighbours already agree.
  const torch::Tensor weights = torch::ones({options.dimensions}).requires_grad_();
  const torch::Tensor bias = torch::zeros({1}).requires_grad_();
  const auto logits = [&](std::span<const Link> links, const torch::Tensor& vectors) {
    const torch::Tensor sources = vectors_at(&Link::source, links, vectors * weights);
    return (sources * vectors_at(&Link::target, links, vectors)).sum(1) + bias;
  };

  absl::flat_hash_set<std::pair<int, int>> linked;
  for (const auto& [source, target] : edges) linked.insert(std::minmax(source, target));
  const auto loss = [&](const torch::Tensor& vectors) {
    std::vector<Link> batch;
    add_to_batch(batch, edges, options.batch_size, random);
    const std::int64_t positives = std::ssize(batch);
    for (std::int64_t drawn = 0; drawn < positives; ++drawn) {
      const Link link{random.below(features.rows()), random.below(features.rows())};
      if (link.source != link.target && !linked.contains(std::minmax(link.source, link.target))) {
        batch.push_back(link);
      }
    }
    add_to_batch(batch, hard_negatives, options.batch_size, random);

    const torch::Tensor truth = torch::zeros({std::ssize(batch)});
    truth.narrow(0, 0, positives).fill_(1);
    return torch::binary_cross_entropy_with_logits(logits(batch, vectors), truth);
  };
  encoder.train(loss, {weights, bias});
  return to_matrix(logits(queries, encoder.output()).sigmoid().unsqueeze(1));
}

}  // namespace facetry

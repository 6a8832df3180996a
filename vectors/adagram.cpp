#include "vectors/adagram.h"

#include <absl/container/flat_hash_map.h>
#include <algorithm>
#include <boost/math/special_functions/digamma.hpp>
#include <cmath>
#include <optional>
#include <queue>

#include "base/random.h"
#include "base/require.h"

namespace facetry {
namespace {

constexpr int kPrototypes = 8;
constexpr int kPrototypeDimensions = 8;

using ByPrototype = Eigen::Array<float, kPrototypes, 1>;
using Prototypes = Eigen::Matrix<float, kPrototypes, kPrototypeDimensions>;
using BranchVector = Eigen::Matrix<float, kPrototypeDimensions, 1>;
using Sense = std::vector<int>;

/// Contexts with their words numbered from 0. A word seen once links no two occurrences, and is left out.
struct SharedWords {
  std::vector<ContextWords> contexts;
  std::vector<int> counts;  ///< By word.
};

SharedWords shared_words(std::span<const ContextWords> contexts) {
  absl::flat_hash_map<int, int> counts;
  for (const ContextWords& context : contexts) {
    for (const int word : context) ++counts[word];
  }
  SharedWords shared;
  absl::flat_hash_map<int, int> numbers;
  for (const ContextWords& context : contexts) {
    ContextWords& kept = shared.contexts.emplace_back();
    for (const int word : context) {
      if (counts[word] < 2) continue;
      const auto [entry, is_new] = numbers.try_emplace(word, static_cast<int>(numbers.size()));
      if (is_new) shared.counts.push_back(counts[word]);
      kept.push_back(entry->second);
    }
  }
  return shared;
}

/// A step from a node of the hierarchical softmax up to its parent.
struct Turn {
  int parent = 0;
  float sign = 0;  ///< 1 or -1 by the side that the node is on; 0 at the root.
};

/// Returns each node's step to its parent in the Huffman tree. The first nodes are the words.
std::vector<Turn> huffman_tree(std::span<const int> counts) {
  std::vector<Turn> tree(counts.size());
  std::priority_queue<std::pair<int, int>, std::vector<std::pair<int, int>>, std::greater<>> rarest;
  for (int word = 0; word < std::ssize(counts); ++word) rarest.emplace(counts[word], word);
  while (rarest.size() > 1) {
    const int parent = static_cast<int>(tree.size());
    int total = 0;
    for (const float sign : {1.0F, -1.0F}) {
      total += rarest.top().first;
      tree[rarest.top().second] = {parent, sign};
      rarest.pop();
    }
    tree.emplace_back();
    rarest.emplace(total, parent);
  }
  return tree;
}

/// A word's prototypes, each of which predicts context words through one hierarchical softmax.
class AdaptiveSkipGram {
 public:
  AdaptiveSkipGram(const SharedWords& words, float concentration, Random& random)
      : tree_(huffman_tree(words.counts)),
        branches_(tree_.size(), BranchVector::Zero()),
        prototypes_(random.matrix(kPrototypes, kPrototypeDimensions, 1)),
        uses_(ByPrototype::Constant(static_cast<float>(words.contexts.size()) / kPrototypes)),
        concentration_(concentration) {}

  /// E[log π] under the Beta posteriors of the sticks' breaks.
  [[nodiscard]] ByPrototype log_prior() const {
    const auto digamma = [](float x) { return boost::math::digamma(x); };
    ByPrototype expected;
    float left_over = 0;
    for (int k = 0; k + 1 < kPrototypes; ++k) {
      const float taken = 1 + uses_[k];
      const float passed = concentration_ + uses_.tail(kPrototypes - 1 - k).sum();
      const float whole = digamma(taken + passed);
      expected[k] = left_over + digamma(taken) - whole;
      left_over += digamma(passed) - whole;
    }
    expected[kPrototypes - 1] = left_over;
    return expected;
  }

  [[nodiscard]] ByPrototype posterior(const ContextWords& context, ByPrototype log_probabilities) const {
    for (const int word : context) {
      ByPrototype inverse_probability = ByPrototype::Ones();
      for (Turn turn = tree_[word]; turn.sign != 0; turn = tree_[turn.parent])
        inverse_probability *= 1 + odds_against(turn);
      log_probabilities -= inverse_probability.min(1e30F).log();
    }
    // The floor keeps the gradients clear of subnormal numbers, which are slow.
    const ByPrototype probabilities = (log_probabilities - log_probabilities.maxCoeff()).max(-20).exp();
    return probabilities / probabilities.sum();
  }

  /// A gradient step on the context's likelihood, each prototype by its share of the posterior.
  void fit_vectors(const ContextWords& context, const ByPrototype& shares, float rate) {
    Prototypes change = Prototypes::Zero();
    for (const int word : context) {
      for (Turn turn = tree_[word]; turn.sign != 0; turn = tree_[turn.parent]) {
        const ByPrototype pull = rate * turn.sign * shares * (1 - (1 + odds_against(turn)).inverse());
        change += pull.matrix().lazyProduct(branches_[turn.parent].transpose());
        branches_[turn.parent] += prototypes_.transpose().lazyProduct(pull.matrix());
      }
    }
    prototypes_ += change / static_cast<float>(std::max<std::size_t>(context.size(), 1));
  }

  /// The natural-gradient step of stochastic variational inference, towards a batch's mean posterior.
  void fit_prior(const ByPrototype& shares, float rate) { uses_ += rate * (uses_.sum() * shares - uses_); }

 private:
  [[nodiscard]] ByPrototype odds_against(Turn turn) const {
    const ByPrototype logits = prototypes_.lazyProduct(branches_[turn.parent]);
    return (-turn.sign * logits).exp();
  }

  std::vector<Turn> tree_;
  std::vector<BranchVector> branches_;  ///< By node.
  Prototypes prototypes_;
  ByPrototype uses_;  ///< How many occurrences each prototype is expected to have.
  float concentration_;
};

AdaptiveSkipGram train_prototypes(const SharedWords& words, const AdaGramOptions& options) {
  constexpr int kBatch = 16;
  Random random(options.seed);
  AdaptiveSkipGram model(words, options.concentration, random);
  const std::vector<int> order = random.permutation(words.contexts.size());
  const auto steps = std::min<std::int64_t>(options.max_steps, options.epochs * std::ssize(order));
  for (int step = 0; step < steps;) {
    const float rate = options.learning_rate * (1 - static_cast<float>(step) / static_cast<float>(steps));
    const ByPrototype log_prior = model.log_prior();
    ByPrototype total = ByPrototype::Zero();
    for (const int end = step + kBatch; step < end; ++step) {
      const ContextWords& context = words.contexts[order[step % order.size()]];
      const ByPrototype shares = model.posterior(context, log_prior);
      model.fit_vectors(context, shares, rate);
      total += shares;
    }
    model.fit_prior(total / kBatch, std::min(rate, 1.0F));
  }
  return model;
}

/// Returns the log probability that these contexts form one sense. It combines the prior of a group of this
/// size with the likelihood of its words under a Dirichlet centred on the words of all contexts.
double log_evidence(const Sense& sense, const SharedWords& words, double concentration) {
  std::vector<int> counts(words.counts.size());
  const double all_words = std::reduce(words.counts.begin(), words.counts.end());
  const double strength = 1 + static_cast<double>(counts.size()) / 2;
  double evidence = std::log(concentration);
  for (int earlier = 1; earlier < std::ssize(sense); ++earlier) evidence += std::log(earlier);
  int seen = 0;
  for (const int context : sense) {
    for (const int word : words.contexts[context])
      evidence +=
          std::log((counts[word]++ + strength * words.counts[word] / all_words) / (seen++ + strength));
  }
  return evidence;
}

Sense united(const Sense& a, const Sense& b) {
  Sense both(a.size() + b.size());
  std::ranges::merge(a, b, both.begin());
  return both;
}

/// In the paper, millions of other words keep the vectors from fitting noise. One word's contexts cannot, so
/// senses are merged, the best pair first, while that raises the evidence.
void merge_alike(std::vector<Sense>& senses, const SharedWords& words, double concentration) {
  const auto evidence_of = [&](const Sense& sense) { return log_evidence(sense, words, concentration); };
  while (true) {
    std::vector<double> apart(senses.size());
    std::ranges::transform(senses, apart.begin(), evidence_of);
    double best_gain = 0;
    std::optional<std::pair<int, int>> best;
    for (int b = 1; b < std::ssize(senses); ++b) {
      for (int a = 0; a < b; ++a) {
        const double gain = evidence_of(united(senses[a], senses[b])) - apart[a] - apart[b];
        if (gain > best_gain) std::tie(best_gain, best) = std::pair(gain, std::pair(a, b));
      }
    }
    if (!best) return;
    senses[best->first] = united(senses[best->first], senses[best->second]);
    senses.erase(senses.begin() + best->second);
  }
}

}  // namespace

std::vector<std::vector<int>> learn_senses(std::span<const ContextWords> contexts,
                                           const AdaGramOptions& options) {
  require_at_least("epochs", options.epochs, 1);
  require_at_least("max_steps", options.max_steps, 1);
  if (!(options.concentration > 0))
    throw std::invalid_argument(
        fmt::format("concentration is {}, but must be above 0", options.concentration));
  const SharedWords words = shared_words(contexts);
  const AdaptiveSkipGram model = train_prototypes(words, options);
  const ByPrototype log_prior = model.log_prior();
  std::vector<Sense> senses(kPrototypes);
  for (int context = 0; context < std::ssize(contexts); ++context) {
    int likeliest = 0;
    model.posterior(words.contexts[context], log_prior).maxCoeff(&likeliest);
    senses[likeliest].push_back(context);
  }
  std::erase(senses, Sense());
  merge_alike(senses, words, options.concentration);
  std::ranges::stable_sort(senses, std::greater(), [](const Sense& sense) { return sense.size(); });
  return senses;
}

}  // namespace facetry

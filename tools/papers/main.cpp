// Repeats the experiments of the papers that gcn/ and poincare/ implement.

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <exception>
#include <functional>
#include <limits>
#include <string_view>

#include "gcn/trainers.h"
#include "tools/papers/datasets.h"
#include "tools/papers/gcn_protocols.h"
#include "tools/papers/reconstruction.h"

namespace facetry {
namespace {

struct Experiment {
  std::string_view name;
  double published;
  double floor;
  int seeds;
  std::function<double(std::uint64_t seed)> run;
};

double cora_accuracy(const Cora& cora, std::uint64_t seed) {
  const Matrix features = cora.words.array().colwise() / cora.words.rowwise().sum().array();
  const SparseMatrix graph = normalised_graph(features.rows(), cora.citations);
  const GcnOptions options{.hidden = 16, .epochs = 200, .seed = seed};
  return accuracy(classify_nodes(features, {&graph, 1}, cora.train, cora.classes, options), cora.test);
}

double cora_link_auc(const Cora& cora, std::uint64_t seed) {
  LinkPredictorOptions options;
  options.encoder.seed = seed;
  return held_out_auc(unit_rows(cora.words), cora.citations, 0.1, options);
}

double mammals_map(const Hierarchy& mammals, std::uint64_t seed) {
  const PoincareOptions options{.epochs = 300,
                                .max_steps = std::numeric_limits<std::int64_t>::max(),
                                .negatives = 50,
                                .directed = true,
                                .seed = seed};
  return reconstruction_map(embed_poincare(mammals.nodes, mammals.edges, options), mammals.edges);
}

/// Prints the experiment's row of the table, and tells whether it reached its floor.
bool report(const Experiment& experiment) {
  const auto start = std::chrono::steady_clock::now();
  double mean = 0;
  for (int seed = 0; seed < experiment.seeds; ++seed) mean += experiment.run(seed) / experiment.seeds;
  const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start;
  fmt::print("| {} | {:.3f} | {:.3f} | {:.3f} | {} | {:.2f} |\n", experiment.name, experiment.published,
             experiment.floor, mean, experiment.seeds, time.count() / experiment.seeds);
  return mean >= experiment.floor;
}

bool report_all(const std::filesystem::path& folder) {
  const Cora cora = read_cora(folder / "cora");
  const Hierarchy mammals = read_hierarchy(folder / "mammal_closure.csv");
  const std::vector<Experiment> experiments{
      {"GCN, Cora accuracy", 0.815, 0.805, 10, std::bind_front(cora_accuracy, cora)},
      {"Link prediction, Cora AUC, 10% of edges held out", 0.91, 0.90, 5,
       std::bind_front(cora_link_auc, cora)},
      {"Poincaré, 5 dimensions, mammals reconstruction MAP", 0.927, 0.90, 3,
       std::bind_front(mammals_map, mammals)}};
  fmt::print(
      "| | Published | Floor | Measured (mean) | Seeds | Seconds a seed |\n|---|---|---|---|---|---|\n");
  return std::ranges::count_if(experiments, report) == std::ssize(experiments);
}

/// Prints a line for tools/benchmark: a name, a quality and the seconds of the training alone.
void time_training(std::string_view name, const auto& train, const auto& quality_of) {
  const auto start = std::chrono::steady_clock::now();
  const auto trained = train();
  const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start;
  fmt::print("{} {:.3f} {:.4f}\n", name, quality_of(trained), time.count());
}

/// Times the trainings that tools/benchmarks/peer_parts.py times in other libraries.
void time_all(const std::filesystem::path& folder) {
  const Cora cora = read_cora(folder / "cora");
  const SparseMatrix graph = normalised_graph(cora.words.rows(), cora.citations);
  const Matrix words = cora.words.array().colwise() / cora.words.rowwise().sum().array();
  const Matrix noise = Random(0).matrix(words.rows(), 55, 1);
  trainers();
  for (const auto& [name, features] : {std::pair("gcn-words", &words), std::pair("gcn-dense", &noise)}) {
    time_training(
        name,
        [&] {
          return classify_nodes(*features, {&graph, 1}, cora.train, cora.classes,
                                {.hidden = 16, .epochs = 200});
        },
        [&](const Classification& classes) { return accuracy(classes, cora.test); });
  }
  const Hierarchy mammals = read_hierarchy(folder / "mammal_closure.csv");
  for (const int epochs : {5, 7, 10, 14, 20, 28, 40, 56, 80, 112, 160}) {
    time_training(
        "poincare",
        [&] {
          return embed_poincare(
              mammals.nodes, mammals.edges,
              {.epochs = epochs, .max_steps = std::numeric_limits<std::int64_t>::max(), .directed = true});
        },
        [&](const Matrix& points) { return reconstruction_map(points, mammals.edges); });
  }
}

}  // namespace
}  // namespace facetry

int main(int argc, char** argv) {
  const bool is_timed = argc == 3 && argv[2] == std::string_view("--time");
  if (argc != 2 && !is_timed) {
    fmt::print(stderr, "usage: facetry-papers DIR [--time]\nDIR holds cora/ and mammal_closure.csv.\n");
    return 2;
  }
  try {
    if (is_timed) facetry::time_all(argv[1]);
    return is_timed || facetry::report_all(argv[1]) ? 0 : 1;
  } catch (const std::exception& error) {
    fmt::print(stderr, "facetry-papers: {}\n", error.what());
    return 1;
  }
}

#include "tools/papers/datasets.h"

#include <algorithm>
#include <fstream>
#include <iterator>
#include <map>
#include <sstream>
#include <stdexcept>
#include <string>

namespace facetry {
namespace {

using LineFields = std::vector<std::string>;

/// Each line that is not blank, split at commas and white space.
std::vector<LineFields> read_lines(const std::filesystem::path& file) {
  std::ifstream in(file);
  std::vector<LineFields> lines;
  for (std::string line; std::getline(in, line);) {
    std::ranges::replace(line, ',', ' ');
    std::istringstream stream(line);
    LineFields fields(std::istream_iterator<std::string>(stream), {});
    if (!fields.empty()) lines.push_back(std::move(fields));
  }
  if (lines.empty()) throw std::runtime_error(file.string() + " is missing or empty");
  return lines;
}

std::vector<LineFields> read_lines_after_header(const std::filesystem::path& file) {
  std::vector<LineFields> lines = read_lines(file);
  lines.erase(lines.begin());
  return lines;
}

}  // namespace

Cora read_cora(const std::filesystem::path& folder) {
  Cora cora;
  std::vector<int> labels;
  std::vector<std::pair<int, int>> uses;
  int vocabulary = 0;
  for (const LineFields& paper : read_lines_after_header(folder / "nodes.tsv")) {
    const int label = std::stoi(paper.at(1));
    for (const std::string& word : std::span(paper).subspan(2)) {
      uses.emplace_back(labels.size(), std::stoi(word));
      vocabulary = std::max(vocabulary, uses.back().second + 1);
    }
    labels.push_back(label);
    cora.classes = std::max(cora.classes, label + 1);
  }
  cora.words = Matrix::Zero(std::ssize(labels), vocabulary);
  for (const auto& [paper, word] : uses) cora.words(paper, word) = 1;

  for (const LineFields& fields : read_lines(folder / "split.tsv")) {
    const int node = std::stoi(fields[0]);
    if (fields.at(1) == "train") cora.train.push_back({node, labels.at(node)});
    if (fields.at(1) == "test") cora.test.push_back({node, labels.at(node)});
  }
  for (const LineFields& ends : read_lines(folder / "cora.cites")) {
    cora.citations.push_back({std::stoi(ends[0]), std::stoi(ends.at(1))});
  }
  return cora;
}

Hierarchy read_hierarchy(const std::filesystem::path& file) {
  std::map<std::string, int> ids;
  const auto id = [&](const std::string& name) { return ids.try_emplace(name, ids.size()).first->second; };
  Hierarchy hierarchy;
  for (const LineFields& names : read_lines_after_header(file)) {
    const int child = id(names[0]);
    hierarchy.edges.emplace_back(child, id(names.at(1)));
  }
  hierarchy.nodes = static_cast<int>(ids.size());
  return hierarchy;
}

}  // namespace facetry

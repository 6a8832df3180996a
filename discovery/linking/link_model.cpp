#include "discovery/linking/link_model.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/file.h"
#include "facetry/input.h"

namespace facetry {
namespace {

// With floats for numbers, each weight is written in the fewest digits that read back exactly.
using ModelJson =
    nlohmann::basic_json<std::map, std::vector, std::string, bool, std::int64_t, std::uint64_t, float>;

/// A model of format 1 was fitted without the span encoder, and does not say so. It has no `kinship`.
constexpr int kModelFormat = 2;
constexpr std::string_view kRefit = "Fit it again with `train`, or give another `link_model`.";
constexpr std::array<std::pair<const char*, Scorer LinkModel::*>, 7> kScorers{
    {{"value", &LinkModel::value},
     {"same_type", &LinkModel::same_type},
     {"link", &LinkModel::link},
     {"novelty", &LinkModel::novelty},
     {"new_type", &LinkModel::new_type},
     {"member", &LinkModel::member},
     {"kinship", &LinkModel::kinship}}};

template <typename Dense>
std::vector<float> cells_of(const Dense& values) {
  return {values.data(), values.data() + values.size()};
}

/// Rounds the weights to four decimals, which are plenty and halve the file.
std::vector<float> rounded_cells(const Matrix& weights) {
  return cells_of(Matrix((weights.array() * 1e4F).round() / 1e4F));
}

Matrix read_matrix(const ModelJson& cells, Eigen::Index rows, Eigen::Index columns) {
  const std::vector<float> values = cells;
  if (std::ssize(values) != rows * columns) throw std::invalid_argument("its layers do not fit together");
  return Matrix::Map(values.data(), rows, columns);
}

ModelJson scorer_json(const Scorer& scorer) {
  const auto [slope_below, slope_above, shift, shift_by_size] = scorer.calibration;
  ModelJson members = ModelJson::array();
  for (const Head::Member& member : scorer.head.members) {
    ModelJson& layers = members.emplace_back();
    for (const Head::Layer& layer : member)
      layers.push_back({{"weights", rounded_cells(layer.weights)}, {"bias", cells_of(layer.bias)}});
  }
  return {{"features", scorer.features},
          {"centre", cells_of(scorer.head.centre)},
          {"scale", cells_of(scorer.head.scale)},
          {"members", members},
          {"calibration", {slope_below, slope_above, shift, shift_by_size}}};
}

Scorer read_scorer(const ModelJson& json) {
  const ModelJson& calibration = json.at("calibration");
  Scorer scorer{
      json.at("features"), {}, {calibration.at(0), calibration.at(1), calibration.at(2), calibration.at(3)}};
  const Eigen::Index features = std::ssize(scorer.features);
  scorer.head.centre = read_matrix(json.at("centre"), features, 1);
  scorer.head.scale = read_matrix(json.at("scale"), features, 1);
  for (const ModelJson& layers : json.at("members")) {
    Head::Member& member = scorer.head.members.emplace_back();
    Eigen::Index inputs = features;
    for (const ModelJson& layer : layers) {
      const auto outputs = static_cast<Eigen::Index>(layer.at("bias").size());
      member.push_back(
          {read_matrix(layer.at("weights"), inputs, outputs), read_matrix(layer.at("bias"), outputs, 1)});
      inputs = outputs;
    }
    if (inputs != 1) throw std::invalid_argument("a head does not end in one output");
  }
  if (scorer.head.members.empty()) throw std::invalid_argument("a head is empty");
  return scorer;
}

}  // namespace

Vector Calibration::operator()(const Vector& logits, const Vector& sizes) const {
  return slope_below * logits.array().min(0) + slope_above * logits.array().max(0) + shift +
         shift_by_size * sizes.array();
}

Vector Scorer::sizes(const Matrix& rows) const {
  const auto column = std::ranges::find(features, "category_size") - features.begin();
  return column < std::ssize(features) ? Vector(rows.col(column)) : Vector::Zero(rows.rows());
}

Vector Scorer::logits(const FeatureTable& table) const {
  const auto is_missing = [&](const std::string& name) {
    return std::ranges::count(table.names(), name) == 0;
  };
  if (std::ranges::any_of(features, is_missing))
    throw InputError(fmt::format("The link model was fitted on other features. {}", kRefit));
  const Matrix rows = table.matrix(features);
  return calibration(head_logits(head, rows), sizes(rows));
}

LinkModel read_link_model(const std::filesystem::path& path) {
  const std::string text = read_file(path);
  try {
    const ModelJson json = ModelJson::parse(text);
    if (json.at("format") != 1 && json.at("format") != kModelFormat) {
      throw std::invalid_argument(fmt::format("its format is {}, and this version reads up to {}",
                                              json.at("format").dump(), kModelFormat));
    }
    LinkModel model;
    for (const auto& [name, scorer] : kScorers) {
      if (scorer != &LinkModel::kinship || json.contains(name)) model.*scorer = read_scorer(json.at(name));
    }
    json.at("without").get_to(model.without);
    if (json.at("format") == 1) model.without.insert(ModelPart::encoder);
    return model;
  } catch (const std::exception& error) {
    throw InputError(
        fmt::format("{}: not a usable link model ({}). {}", path.string(), error.what(), kRefit));
  }
}

void write_link_model(const LinkModel& model, const std::filesystem::path& path) {
  ModelJson json{{"format", kModelFormat}, {"without", model.without}};
  for (const auto& [name, scorer] : kScorers) {
    if (scorer != &LinkModel::kinship || !model.kinship.head.members.empty())
      json[name] = scorer_json(model.*scorer);
  }
  replace_file(path, json.dump() + '\n');
}

}  // namespace facetry

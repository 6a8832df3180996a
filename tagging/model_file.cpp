#include "tagging/model_file.h"

#include <fmt/format.h>

#include <cstring>
#include <fstream>
#include <map>
#include <nlohmann/json.hpp>

#include "base/file.h"
#include "base/installation.h"
#include "base/packing.h"
#include "facetry/input.h"

namespace facetry {

// Saved models call the input digest "lesson" and the transitions "meetings", so those keys must stay.
void to_json(nlohmann::json& object, const ModelHeader& header) {
  object = {{"format", header.format},       {"category", header.category}, {"types", header.types},
            {"lesson", header.input_digest}, {"listings", header.listings}, {"vectors", header.vectors}};
}

void from_json(const nlohmann::json& object, ModelHeader& header) {
  object.at("format").get_to(header.format);
  object.at("category").get_to(header.category);
  object.at("types").get_to(header.types);
  object.at("lesson").get_to(header.input_digest);
  object.at("listings").get_to(header.listings);
  object.at("vectors").get_to(header.vectors);
}

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(TaggedType, name, policy)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(KnownPhrase, text, value, label, score)

namespace {

using nlohmann::json;

template <typename Number>
json pack(std::span<const Number> numbers) {
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(numbers.data());
  return json::binary({bytes, bytes + numbers.size_bytes()});
}

template <typename Number>
std::vector<Number> unpack(const json& packed) {
  std::vector<Number> numbers(packed.get_binary().size() / sizeof(Number));
  std::ranges::copy_n(packed.get_binary().data(), numbers.size() * sizeof(Number),
                      reinterpret_cast<std::uint8_t*>(numbers.data()));
  return numbers;
}

/// Stores weights as 16-bit floats, which are precise enough and halve the file.
json pack(const Matrix& matrix) {
  const std::vector<Eigen::half> halves(matrix.data(), matrix.data() + matrix.size());
  return pack<Eigen::half>(halves);
}

Matrix unpack(const json& packed, Eigen::Index columns) {
  const std::vector<Eigen::half> halves = unpack<Eigen::half>(packed);
  using Halves = Eigen::Matrix<Eigen::half, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;
  return Eigen::Map<const Halves>(halves.data(), columns == 0 ? 0 : std::ssize(halves) / columns, columns)
      .cast<float>();
}

[[noreturn]] void reject_model(const std::filesystem::path& path, std::string_view fault = "is damaged") {
  throw InputError(
      fmt::format("The model {} {}. Run `tag` with `retrain` to learn it anew.", path.string(), fault));
}

}  // namespace

void save_model(const std::filesystem::path& path, const ModelHeader& header, const CategoryModel& model) {
  const Crf& crf = model.crf;
  std::vector<Feature> usage_keys;
  std::vector<std::uint16_t> usage_codes;
  // The order of a hash table differs from run to run, and the file must not.
  for (const auto& [key, code] : std::map(model.usage.table().begin(), model.usage.table().end())) {
    usage_keys.push_back(key);
    usage_codes.push_back(code);
  }
  const json body{
      {"types", model.types},
      {"phrases", model.phrases},
      {"is_labelled", model.is_labelled},
      {"labels", crf.labels()},
      {"features", pack<Feature>(crf.features)},
      {"weights", pack(crf.weights)},
      {"vector_weights", pack(crf.vector_weights)},
      {"meetings", pack<float>({crf.transitions.data(), static_cast<std::size_t>(crf.transitions.size())})},
      {"usage_keys", pack<Feature>(usage_keys)},
      {"usage_codes", pack<std::uint16_t>(usage_codes)},
      {"spellings", std::map(model.spellings.begin(), model.spellings.end())}};
  replace_file(path, json(header).dump() + '\n' + compressed(body));
}

ModelHeader read_model_header(const std::filesystem::path& path) try {
  std::ifstream file(path, std::ios::binary);
  std::string line;
  std::getline(file, line);
  const json header = json::parse(line);
  if (header.at("format") > kTaggerFormat) reject_model(path, "is from a later version of facetry");
  return header;
} catch (const json::exception&) {
  reject_model(path, exists(path) ? "is damaged" : "is missing");
}

CategoryModel read_model(const std::filesystem::path& path) {
  read_model_header(path);
  const std::string bytes = read_file(path);
  json body;
  try {
    body = decompressed(std::string_view(bytes).substr(bytes.find('\n') + 1));
  } catch (const std::exception&) {
    reject_model(path);
  }
  const int labels = body.at("labels");
  const int width = RoleTable::kRoles * labels;
  Crf crf{unpack<Feature>(body.at("features")), unpack(body.at("weights"), width),
          unpack(body.at("vector_weights"), kVectorWindow * width),
          Eigen::Map<const Matrix>(unpack<float>(body.at("meetings")).data(), labels, labels)};
  Usage::Codes usage;
  const std::vector<std::uint16_t> codes = unpack<std::uint16_t>(body.at("usage_codes"));
  usage.reserve(codes.size());
  for (const Feature key : unpack<Feature>(body.at("usage_keys"))) usage.emplace(key, codes.at(usage.size()));
  const std::map<Feature, std::string> spellings = body.at("spellings");
  return {body.at("types"),       body.at("phrases"),      std::move(crf),
          body.at("is_labelled"), Usage(std::move(usage)), {spellings.begin(), spellings.end()}};
}

Crf shipped_title_parser(const std::string& vectors) {
  const std::filesystem::path with_vectors = shipped_file(kParserWithVectors);
  const bool has_same_vectors = read_model_header(with_vectors).vectors == vectors;
  return read_model(has_same_vectors ? with_vectors : shipped_file(kPlainParser)).crf;
}

}  // namespace facetry

#include "vectors/formats/safetensors.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "facetry/input.h"

namespace facetry {
namespace {

/// The file holds the length of its JSON header, that header, and then the data.
MappedRows find_table(std::string_view bytes, const std::filesystem::path& path, std::string_view name) {
  const auto fault = [&](std::string_view what) {
    return InputError(fmt::format("{}: {}", path.string(), what));
  };
  constexpr std::string_view kDamaged = "is cut short or is no safetensors file. Download it again.";
  std::uint64_t header_size = 0;
  if (bytes.size() < sizeof header_size) throw fault(kDamaged);
  std::memcpy(&header_size, bytes.data(), sizeof header_size);
  bytes.remove_prefix(sizeof header_size);
  if (header_size > bytes.size()) throw fault(kDamaged);
  const std::string_view data = bytes.substr(header_size);

  try {
    const auto header = nlohmann::json::parse(bytes.substr(0, header_size));
    for (const auto& [key, tensor] : header.items()) {
      if (key != name && !key.ends_with(fmt::format(".{}", name))) continue;
      if (const auto type = tensor.at("dtype").get<std::string>(); type != "F32")
        throw fault(fmt::format("{} holds {}, not F32. Save the model with 32-bit floats.", key, type));
      const auto shape = tensor.at("shape").get<std::vector<std::int64_t>>();
      const auto [begin, end] = tensor.at("data_offsets").get<std::pair<std::size_t, std::size_t>>();
      if (begin > end || end > data.size()) throw fault(kDamaged);
      const auto table = shape.size() == 2
                             ? MappedRows::at(data.substr(begin, end - begin), shape[0], shape[1])
                             : std::nullopt;
      if (table && sizeof(float) * table->rows() * table->columns() == end - begin) return *table;
      throw fault(fmt::format("{} has the shape {}, which is no table of its {} bytes. Use another model.",
                              key, tensor.at("shape").dump(), end - begin));
    }
  } catch (const nlohmann::json::exception&) {
    throw fault(kDamaged);
  }
  throw fault(fmt::format("has no tensor {}. Use a BERT-style model.", name));
}

}  // namespace

SafetensorsTable::SafetensorsTable(const std::filesystem::path& path, std::string_view name)
    : file_(path), values_(find_table(file_.bytes(), path, name)) {}

Vector SafetensorsTable::read_row(std::istream& file, std::int64_t index) const {
  const std::string_view bytes = values_.bytes_of_row(index);
  Vector row(values_.columns());
  file.seekg(bytes.data() - file_.bytes().data())
      .read(reinterpret_cast<char*>(row.data()), std::ssize(bytes));
  // The mapping still holds a file that has been removed meanwhile.
  return file ? row : values_.row(index);
}

}  // namespace facetry

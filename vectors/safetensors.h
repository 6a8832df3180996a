#pragma once

#include <filesystem>
#include <string_view>

#include "catalog/mapped_file.h"
#include "vectors/mapped_rows.h"

namespace facetry {

/// One table of 32-bit floats in a safetensors file (https://huggingface.co/docs/safetensors).
class SafetensorsTable {
 public:
  /// The tensor may have a prefix such as `bert.` before `name`. Throws InputError.
  SafetensorsTable(const std::filesystem::path& path, std::string_view name);

  [[nodiscard]] const MappedRows& values() const { return values_; }

 private:
  MappedFile file_;
  MappedRows values_;
};

}  // namespace facetry

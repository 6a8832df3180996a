#pragma once

#include <filesystem>
#include <string_view>

#include "base/mapped_file.h"
#include "vectors/formats/mapped_rows.h"

namespace facetry {

/// One table of 32-bit floats in a safetensors file (https://huggingface.co/docs/safetensors).
class SafetensorsTable {
 public:
  /// Opens the tensor called `name`, which may have a prefix such as `bert.`. Throws InputError.
  SafetensorsTable(const std::filesystem::path& path, std::string_view name);

  [[nodiscard]] const MappedRows& values() const { return values_; }

 private:
  MappedFile file_;
  MappedRows values_;
};

}  // namespace facetry

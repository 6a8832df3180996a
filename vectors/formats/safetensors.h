#pragma once

#include <filesystem>
#include <istream>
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

  /// Reads a row from a stream of the same file. The system maps many pages around each that is touched, so a
  /// few thousand scattered rows of `values()` would bring most of a large table into memory.
  [[nodiscard]] Vector read_row(std::istream& file, std::int64_t index) const;

 private:
  MappedFile file_;
  MappedRows values_;
};

}  // namespace facetry

#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <optional>
#include <string_view>

#include "base/matrix.h"

namespace facetry {

/// A table of little-endian floats inside a mapped file, which must outlive it.
class MappedRows {
 public:
  /// The table that `bytes` starts with, unless it is empty or does not fit.
  static std::optional<MappedRows> at(std::string_view bytes, std::int64_t rows, std::int64_t columns) {
    const auto floats = static_cast<std::int64_t>(bytes.size() / sizeof(float));
    if (rows <= 0 || columns <= 0 || rows > floats / columns) return std::nullopt;
    return MappedRows(bytes, rows, columns);
  }

  [[nodiscard]] std::int64_t rows() const { return rows_; }
  [[nodiscard]] std::int64_t columns() const { return columns_; }

  [[nodiscard]] std::string_view bytes_of_row(std::int64_t index) const {
    return bytes_.substr(sizeof(float) * columns_ * index, sizeof(float) * columns_);
  }

  /// Returns a copy of the row, because the file need not align its floats.
  [[nodiscard]] Vector row(std::int64_t index) const {
    static_assert(std::endian::native == std::endian::little);
    Vector values(columns_);
    std::memcpy(values.data(), bytes_of_row(index).data(), sizeof(float) * columns_);
    return values;
  }

 private:
  MappedRows(std::string_view bytes, std::int64_t rows, std::int64_t columns)
      : bytes_(bytes), rows_(rows), columns_(columns) {}

  std::string_view bytes_;
  std::int64_t rows_;
  std::int64_t columns_;
};

}  // namespace facetry

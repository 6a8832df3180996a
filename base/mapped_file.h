#pragma once

#include <filesystem>
#include <memory>
#include <string_view>

namespace facetry {

/// A read-only file of which only the parts that are read take memory. Copies share the mapping.
class MappedFile {
 public:
  /// Throws InputError if the file is missing or empty.
  explicit MappedFile(const std::filesystem::path& path);

  [[nodiscard]] std::string_view bytes() const { return bytes_; }

 private:
  std::shared_ptr<const void> mapping_;
  std::string_view bytes_;
};

}  // namespace facetry

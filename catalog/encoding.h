#pragma once

#include <string>

namespace facetry {

/// The character encoding that the user has named for text files that are not UTF-8.
class Encoding {
 public:
  /// UTF-8.
  Encoding() = default;

  /// Takes any of its names, such as `cp1251`. Throws InputError.
  explicit Encoding(const std::string& name);

  [[nodiscard]] const std::string& name() const { return name_; }

 private:
  std::string name_ = "utf-8";
};

}  // namespace facetry

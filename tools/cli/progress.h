#pragma once

#include <cstddef>

namespace facetry {

/// A line on standard error that counts finished categories and goes away at the end.
/// It shows only on a terminal.
class Progress {
 public:
  explicit Progress(std::size_t categories);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  void advance();

 private:
  void draw() const;

  std::size_t total_;
  std::size_t done_ = 0;
  bool visible_;
};

}  // namespace facetry

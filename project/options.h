#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>

#include "catalog/source.h"

namespace facetry {

enum class Severity : bool { note, warning };

/// How a command runs, and how it tells its caller what is happening. Each function is called by one thread
/// at a time.
struct RunOptions {
  int threads = 1;
  std::function<void(Severity, const std::string&)> on_message = [](Severity, const std::string&) {};
  /// Called for each file that has been read.
  std::function<void(const Source&)> on_source = [](const Source&) {};
  /// Called with the number of categories that are done, and the number of all.
  std::function<void(std::size_t, std::size_t)> on_progress = [](std::size_t, std::size_t) {};
};

/// Which pretrained word vectors to use.
struct VectorChoice {
  bool is_used = true;
  /// A model's folder, or a fastText file. Empty for the model that set-up fetches, if it has.
  std::filesystem::path path = {};

  auto operator<=>(const VectorChoice&) const = default;
};

}  // namespace facetry

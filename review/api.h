#pragma once

#include <map>
#include <nlohmann/json.hpp>
#include <string>

#include "project/project.h"
#include "review/leases.h"

// What the served pages can ask and do.
namespace facetry {

/// One request, on its own thread.
struct Call {
  Project* project = nullptr;
  Leases* leases = nullptr;
  nlohmann::json arguments;  ///< With `category` and `by`, the person, where they matter.
  int threads = 1;

  /// Throws InputError if the project has no such category.
  [[nodiscard]] std::string category() const;
  /// Throws InputError if there is none.
  [[nodiscard]] std::string person() const;
};

/// By name. Each returns an object, and throws InputError or json::exception for a bad request.
using Handlers = std::map<std::string, nlohmann::json (*)(const Call&)>;

const Handlers& reading_handlers();
/// These change answers, through the same code as sheets do.
const Handlers& writing_handlers();

}  // namespace facetry

#pragma once

#include <nlohmann/json.hpp>

#include <map>
#include <string>

#include "facetry/review.h"

namespace facetry {

/// The calls that the served pages can make, by name. Each turns its arguments into a call of Review, and the
/// result into a JSON object. It throws InputError or json::exception for a bad request.
using Handlers = std::map<std::string, nlohmann::json (*)(Review&, const nlohmann::json& arguments)>;

const Handlers& reading_handlers();
const Handlers& writing_handlers();

}  // namespace facetry

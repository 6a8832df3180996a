#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

namespace facetry {

/// MessagePack in a Zstandard frame with a checksum.
std::string compressed(const nlohmann::json& value);

/// Throws std::exception if the bytes are damaged.
nlohmann::json decompressed(std::string_view bytes);

}  // namespace facetry

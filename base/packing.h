#pragma once

#include <nlohmann/json_fwd.hpp>

#include <string>
#include <string_view>

namespace facetry {

/// Compresses bytes into a Zstandard frame with a checksum.
std::string compress_bytes(std::string_view plain);

/// Encodes a value as MessagePack, and compresses that as `compress_bytes` does.
std::string compressed(const nlohmann::json& value);

/// The two inverse functions throw std::exception if the bytes are damaged.
std::string decompress_bytes(std::string_view bytes);
nlohmann::json decompressed(std::string_view bytes);

}  // namespace facetry

#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>

namespace facetry {

/// A Zstandard frame with a checksum.
std::string compress_bytes(std::string_view plain);

/// MessagePack in such a frame.
std::string compressed(const nlohmann::json& value);

/// These throw std::exception if the bytes are damaged.
std::string decompress_bytes(std::string_view bytes);
nlohmann::json decompressed(std::string_view bytes);

}  // namespace facetry

#include "base/packing.h"

#include <zstd.h>
#include <nlohmann/json.hpp>

#include <memory>
#include <stdexcept>

namespace facetry {

std::string compress_bytes(std::string_view plain) {
  const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
  ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
  std::string bytes(ZSTD_compressBound(plain.size()), '\0');
  bytes.resize(ZSTD_compress2(context.get(), bytes.data(), bytes.size(), plain.data(), plain.size()));
  return bytes;
}

std::string compressed(const nlohmann::json& value) {
  std::string plain;
  nlohmann::json::to_msgpack(value, plain);
  return compress_bytes(plain);
}

std::string decompress_bytes(std::string_view bytes) {
  const auto size = ZSTD_getFrameContentSize(bytes.data(), bytes.size());
  if (size >= ZSTD_CONTENTSIZE_ERROR) throw std::invalid_argument("no frame");
  std::string plain(size, '\0');
  if (ZSTD_decompress(plain.data(), plain.size(), bytes.data(), bytes.size()) != size)
    throw std::invalid_argument("a damaged frame");
  return plain;
}

nlohmann::json decompressed(std::string_view bytes) {
  return nlohmann::json::from_msgpack(decompress_bytes(bytes));
}

}  // namespace facetry

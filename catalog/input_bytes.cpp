#include "catalog/input_bytes.h"

#define ZLIB_CONST
#include <fmt/format.h>
#include <zlib.h>

#include <array>
#include <memory>
#include <new>

#include "catalog/file.h"
#include "catalog/input_error.h"
#include "catalog/limits.h"

namespace facetry {
namespace {

[[noreturn]] void reject_as_too_large(const std::filesystem::path& path) {
  throw InputError(fmt::format("{} holds 1 GiB or more. Split it into several files.", path.string()));
}

/// Hands each block to `take`. Files that were joined with `cat` are one file.
void inflate_blocks(std::string_view bytes, const std::filesystem::path& path, const auto& take) {
  constexpr int kGzipWindow = 16 + MAX_WBITS;
  z_stream stream{};
  if (inflateInit2(&stream, kGzipWindow) != Z_OK) throw std::bad_alloc();
  const std::unique_ptr<z_stream, decltype(&inflateEnd)> cleanup(&stream, inflateEnd);
  stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
  stream.avail_in = bytes.size();
  std::array<char, 1 << 16> block{};
  for (int status = Z_OK; status != Z_STREAM_END || stream.avail_in > 0;) {
    if (status == Z_STREAM_END) inflateReset(&stream);
    stream.next_out = reinterpret_cast<Bytef*>(block.data());
    stream.avail_out = block.size();
    status = inflate(&stream, Z_NO_FLUSH);
    if (status != Z_OK && status != Z_STREAM_END)
      throw InputError(
          fmt::format("{} is a gzip file that is cut short or damaged. Fetch it again.", path.string()));
    take(std::string_view(block.data(), block.size() - stream.avail_out));
  }
}

}  // namespace

std::string read_input(const std::filesystem::path& path) {
  std::error_code no_size;
  if (file_size(path, no_size) >= kLargestInput && !no_size) reject_as_too_large(path);
  std::string bytes = read_file(path, kLargestInput);
  if (bytes.size() >= kLargestInput) reject_as_too_large(path);
  return bytes;
}

std::string gunzip(std::string_view bytes, const std::filesystem::path& path) {
  // Measured first, so that refusing a huge file takes no memory.
  std::size_t size = 0;
  inflate_blocks(bytes, path, [&](std::string_view block) {
    size += block.size();
    if (size >= kLargestInput) reject_as_too_large(path);
  });
  std::string plain;
  plain.reserve(size);
  inflate_blocks(bytes, path, [&](std::string_view block) { plain += block; });
  return plain;
}

}  // namespace facetry

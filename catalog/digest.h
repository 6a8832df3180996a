#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

struct evp_md_ctx_st;

namespace facetry {

/// SHA-256 of bytes that come a part at a time.
class Digest {
 public:
  Digest();

  void add(std::string_view bytes);

  /// 64 lower-case hexadecimal digits.
  std::string finish();

 private:
  std::unique_ptr<evp_md_ctx_st, void (*)(evp_md_ctx_st*)> context_;
};

std::string sha256(std::string_view bytes);

/// Throws InputError.
std::string sha256_of_file(const std::filesystem::path& path);

}  // namespace facetry

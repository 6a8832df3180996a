#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

struct evp_md_ctx_st;

namespace facetry {

/// Computes the SHA-256 digest of bytes that arrive a part at a time.
class Digest {
 public:
  Digest();

  void add(std::string_view bytes);

  /// Returns the digest as 64 lower-case hexadecimal digits.
  std::string finish();

 private:
  std::unique_ptr<evp_md_ctx_st, void (*)(evp_md_ctx_st*)> context_;
};

std::string sha256(std::string_view bytes);

/// Returns one digest of several texts, which also depends on where each text ends.
std::string sha256_of_parts(const std::vector<std::string>& parts);

/// Throws InputError if the file cannot be read.
std::string sha256_of_file(const std::filesystem::path& path);

/// Returns a file name that is made from the digest of `key`, and so is safe whatever the key holds.
std::string digest_name(std::string_view key, std::string_view extension);

/// Returns the files in a folder whose names `digest_name` could have made, sorted. A missing folder has
/// none.
std::vector<std::filesystem::path> digest_named_files(const std::filesystem::path& folder,
                                                      std::initializer_list<std::string_view> extensions);

}  // namespace facetry

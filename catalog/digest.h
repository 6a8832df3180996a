#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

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

/// The digest of several texts. Where one ends and the next begins counts too.
std::string sha256_of_parts(const std::vector<std::string>& parts);

/// Throws InputError.
std::string sha256_of_file(const std::filesystem::path& path);

/// A file's name that is made of the digest of `key`, and so is safe whatever the key holds.
std::string digest_name(std::string_view key, std::string_view extension);

/// The files in a folder that have such a name, and so are ours. A folder that is missing has none.
std::vector<std::filesystem::path> digest_named_files(const std::filesystem::path& folder,
                                                      std::initializer_list<std::string_view> extensions);

}  // namespace facetry

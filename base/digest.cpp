#include "base/digest.h"

#include <fmt/format.h>
#include <openssl/evp.h>
#include <openssl/sha.h>

#include <algorithm>
#include <array>
#include <stdexcept>

#include "base/file.h"

namespace facetry {
namespace {

constexpr std::size_t kDigitsInAName = 32;

}  // namespace

Digest::Digest() : context_(EVP_MD_CTX_new(), EVP_MD_CTX_free) {
  if (!context_ || EVP_DigestInit(context_.get(), EVP_sha256()) != 1)
    throw std::runtime_error("OpenSSL cannot compute SHA-256.");
}

void Digest::add(std::string_view bytes) { EVP_DigestUpdate(context_.get(), bytes.data(), bytes.size()); }

std::string Digest::finish() {
  std::array<unsigned char, SHA256_DIGEST_LENGTH> digest{};
  EVP_DigestFinal(context_.get(), digest.data(), nullptr);
  return fmt::format("{:02x}", fmt::join(digest, ""));
}

std::string sha256(std::string_view bytes) {
  Digest digest;
  digest.add(bytes);
  return digest.finish();
}

std::string sha256_of_file(const std::filesystem::path& path) {
  Digest digest;
  for (InputFile file(path); !file.done();) digest.add(file.next_block());
  return digest.finish();
}

std::string sha256_of_parts(const std::vector<std::string>& parts) {
  Digest digest;
  for (const std::string& part : parts) {
    digest.add(fmt::format("{}:", part.size()));
    digest.add(part);
  }
  return digest.finish();
}

std::string digest_name(std::string_view key, std::string_view extension) {
  return sha256(key).substr(0, kDigitsInAName).append(extension);
}

std::vector<std::filesystem::path> digest_named_files(const std::filesystem::path& folder,
                                                      std::initializer_list<std::string_view> extensions) {
  std::vector<std::filesystem::path> files;
  std::error_code missing;
  for (const std::filesystem::path& file : std::filesystem::directory_iterator(folder, missing)) {
    const std::string name = file.filename();
    if (name.find_first_not_of("0123456789abcdef") == kDigitsInAName &&
        std::ranges::count(extensions, name.substr(kDigitsInAName)) > 0)
      files.push_back(file);
  }
  std::ranges::sort(files);
  return files;
}

}  // namespace facetry

#include "pages/html.h"

#include <fmt/format.h>
#include <openssl/evp.h>
#include <openssl/sha.h>
#include <zlib.h>

#include <new>
#include <span>
#include <vector>

#include "pages/assets.h"

namespace facetry {
namespace {

const unsigned char* bytes_of(std::string_view text) {
  return reinterpret_cast<const unsigned char*>(text.data());
}

std::string base64(std::span<const unsigned char> bytes) {
  std::string text((bytes.size() + 2) / 3 * 4, '\0');
  EVP_EncodeBlock(reinterpret_cast<unsigned char*>(text.data()), bytes.data(),
                  static_cast<int>(bytes.size()));
  return text;
}

std::string csp_hash(std::string_view source) {
  std::vector<unsigned char> digest(SHA256_DIGEST_LENGTH);
  SHA256(bytes_of(source), source.size(), digest.data());
  return fmt::format("'sha256-{}'", base64(digest));
}

}  // namespace

std::pair<std::string, std::string> html_page(std::string_view script) {
  std::string head = fmt::format(R"(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; connect-src 'self'; img-src data:; base-uri 'none'; form-action 'none'; style-src {}; script-src {}">
<title>facetry</title>
<link rel="icon" href="data:,">
<style>{}</style>
<body>
<noscript>This page needs JavaScript. The CSV reports beside it do not.</noscript>
)",
                                 csp_hash(kStyleSheet), csp_hash(script), kStyleSheet);
  return {std::move(head), fmt::format("<script>{}</script>\n</html>\n", script)};
}

std::string packed(std::string_view json) {
  uLongf size = compressBound(json.size());
  std::vector<unsigned char> deflated(size);
  if (compress(deflated.data(), &size, bytes_of(json), json.size()) != Z_OK) throw std::bad_alloc();
  return base64({deflated.data(), size});
}

}  // namespace facetry

#include "catalog/text_file.h"

#include <fmt/format.h>
#include <magic.h>
#include <re2/re2.h>
#include <unicode/ucnv.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <map>
#include <memory>
#include <stdexcept>

#include "catalog/csv.h"
#include "catalog/input_error.h"

namespace facetry {
namespace {

// libmagic tests which encoding the bytes are valid in. The detectors of ICU and uchardet guess from
// letter frequencies, and take English UTF-8 with a few accents for Latin-1.
std::string encoding_of(std::string_view bytes) {
  const std::unique_ptr<magic_set, decltype(&magic_close)> magic(
      magic_open(MAGIC_MIME_ENCODING | (MAGIC_NO_CHECK_BUILTIN & ~MAGIC_NO_CHECK_ENCODING) |
                 MAGIC_NO_CHECK_SOFT),
      magic_close);
  const std::size_t bytes_examined = std::size_t{16} << 20;
  const bool ready = magic && magic_load(magic.get(), nullptr) == 0 &&
                     magic_setparam(magic.get(), MAGIC_PARAM_ENCODING_MAX, &bytes_examined) == 0;
  const char* label = ready ? magic_buffer(magic.get(), bytes.data(), bytes.size()) : nullptr;
  if (label == nullptr) throw std::runtime_error("libmagic cannot load its database. Install it again.");

  // One stray control character is enough for "binary".
  static const std::map<std::string_view, std::string_view> converters = {{"us-ascii", "utf-8"},
                                                                          {"binary", "utf-8"},
                                                                          {"iso-8859-1", "windows-1252"},
                                                                          {"unknown-8bit", "windows-1252"}};
  return std::string(converters.contains(label) ? converters.at(label) : label);
}

[[noreturn]] void reject_as_not_text(const std::filesystem::path& path, std::string_view evidence) {
  throw InputError(
      fmt::format("{} is not text in UTF-8, UTF-16 with a BOM or Windows-1252: {}. Save it as \"CSV UTF-8\".",
                  path.string(), evidence));
}

std::string decode(std::string_view bytes, const std::string& encoding, const std::filesystem::path& path) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUConverterPointer converter(ucnv_open(encoding.c_str(), &status));
  ucnv_setToUCallBack(converter.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);
  const icu::UnicodeString decoded(bytes.data(), static_cast<int>(bytes.size()), converter.getAlias(),
                                   status);
  if (status > U_ZERO_ERROR) reject_as_not_text(path, "it holds bytes that are no characters");
  std::string text;
  return decoded.toUTF8String(text);
}

}  // namespace

TextFile decode_text_file(std::string_view bytes, const std::filesystem::path& path) {
  std::string encoding = bytes.starts_with(kByteOrderMark) ? "utf-8" : encoding_of(bytes);
  // Only XML says which of the 8-bit encodings it is in.
  static const RE2 declaration(
      R"((?i)^<\?xml [^>]*encoding=["']((?:windows|iso-8859|koi8|shift|euc|gb|big5)[\w-]*))", RE2::Latin1);
  if (std::string declared; encoding == "windows-1252" && RE2::PartialMatch(bytes, declaration, &declared) &&
                            ucnv_compareNames(declared.c_str(), "iso-8859-1") != 0)
    encoding = declared;
  TextFile file{decode(bytes, encoding, path), encoding};
  if (const auto nul = std::ranges::find(file.text, '\0'); nul != file.text.end()) {
    const auto line = 1 + std::count(file.text.begin(), nul, '\n');
    reject_as_not_text(path, fmt::format("line {} holds a NUL character", line));
  }

  if (file.text.starts_with(kByteOrderMark)) file.text.erase(0, kByteOrderMark.size());
  static const RE2 line_end("\r\n?");
  RE2::GlobalReplace(&file.text, line_end, "\n");
  return file;
}

}  // namespace facetry

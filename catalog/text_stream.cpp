#include "catalog/text_stream.h"

#include <fmt/format.h>
#include <magic.h>
#include <re2/re2.h>
#include <unicode/ucnv.h>

#include <algorithm>
#include <array>
#include <map>
#include <memory>
#include <stdexcept>
#include <utility>

#include "catalog/csv.h"
#include "catalog/input_error.h"
#include "catalog/limits.h"

namespace facetry {
namespace {

// libmagic tests which encoding the bytes are valid in. The detectors of ICU and uchardet guess from
// letter frequencies, and take English UTF-8 with a few accents for Latin-1.
std::string encoding_of(std::string_view bytes) {
  const std::unique_ptr<magic_set, decltype(&magic_close)> magic(
      magic_open(MAGIC_MIME_ENCODING | (MAGIC_NO_CHECK_BUILTIN & ~MAGIC_NO_CHECK_ENCODING) |
                 MAGIC_NO_CHECK_SOFT),
      magic_close);
  const std::size_t bytes_examined = bytes.size();
  const bool ready = magic && magic_load(magic.get(), nullptr) == 0 &&
                     magic_setparam(magic.get(), MAGIC_PARAM_ENCODING_MAX, &bytes_examined) == 0;
  const char* label = ready ? magic_buffer(magic.get(), bytes.data(), bytes.size()) : nullptr;
  if (label == nullptr) throw std::runtime_error("libmagic cannot load its database. Install it again.");

  // One stray control character is enough for "binary", and the byte of "…" passes for ASCII.
  static const std::map<std::string_view, std::string_view> converters = {{"us-ascii", "windows-1252"},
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

}  // namespace

class TextStream::Converter {
 public:
  explicit Converter(const std::string& encoding)
      : from_(ucnv_open(encoding.c_str(), &status_)), to_(ucnv_open("utf-8", &status_)) {
    ucnv_setToUCallBack(from_.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status_);
  }

  /// A character that the bytes cut short is kept for the next call.
  std::string to_utf8(std::string_view bytes, bool are_last, const std::filesystem::path& path) {
    std::string text(4 * bytes.size() + 8, '\0');
    char* end = text.data();
    const char* source = bytes.data();
    ucnv_convertEx(to_.getAlias(), from_.getAlias(), &end, end + text.size(), &source, source + bytes.size(),
                   pivot_.begin(), &pivot_start_, &pivot_end_, pivot_.end(), 0, static_cast<UBool>(are_last),
                   &status_);
    if (status_ > U_ZERO_ERROR) reject_as_not_text(path, "it holds bytes that are no characters");
    text.resize(end - text.data());
    return text;
  }

 private:
  UErrorCode status_ = U_ZERO_ERROR;
  icu::LocalUConverterPointer from_;
  icu::LocalUConverterPointer to_;
  std::array<UChar, 1024> pivot_{};
  UChar* pivot_start_ = pivot_.data();
  UChar* pivot_end_ = pivot_.data();
};

TextStream::TextStream(InputStream& input) : input_(&input) {
  // Only XML says which of the 8-bit encodings it is in.
  static const RE2 declaration(
      R"((?i)^<\?xml [^>]*encoding=["']((?:windows|iso-8859|koi8|shift|euc|gb|big5)[\w-]*))", RE2::Latin1);
  if (!RE2::PartialMatch(input.peek(), declaration, &declared_encoding_) ||
      ucnv_compareNames(declared_encoding_.c_str(), "iso-8859-1") == 0)
    declared_encoding_ = "windows-1252";
  if (ahead().starts_with(kByteOrderMark)) skip(kByteOrderMark.size());
}

void TextStream::decode_block() {
  std::string block = input_->next_block();
  if (!converter_ && std::ranges::any_of(block, [](unsigned char c) { return c > 0x7F; })) {
    // With what follows, as the block may end inside its only character that is not ASCII.
    if (!block.starts_with(kByteOrderMark)) encoding_ = encoding_of(block + std::string(input_->peek()));
    if (encoding_ == "windows-1252") encoding_ = declared_encoding_;
    converter_ = std::make_shared<Converter>(encoding_);
  }
  if (converter_) block = converter_->to_utf8(block, input_->done(), input_->name());
  std::size_t kept = 0;
  for (const char c : block) {
    if (c == '\0')
      reject_as_not_text(input_->name(), fmt::format("line {} holds a NUL character", lines_ + 1));
    if (std::exchange(follows_return_, c == '\r') && c == '\n') continue;
    lines_ += c == '\r' || c == '\n' ? 1 : 0;
    block[kept++] = c == '\r' ? '\n' : c;
  }
  text_.append(block, 0, kept);
}

std::string_view TextStream::ahead() {
  if (text_.size() - start_ <= kLargestRow && !input_->done()) {
    text_.erase(0, std::exchange(start_, 0));
    while (text_.size() < kLargestRow + kLargestRow / 2 && !input_->done()) decode_block();
  }
  return std::string_view(text_).substr(start_);
}

std::string_view TextStream::rest() {
  input_->expect_small();
  while (!input_->done()) decode_block();
  return ahead();
}

}  // namespace facetry

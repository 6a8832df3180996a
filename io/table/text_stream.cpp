#include "io/table/text_stream.h"

#include <fmt/format.h>
#include <re2/re2.h>
#include <unicode/ucnv.h>
#include <unicode/ucnv_cb.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <array>
#include <memory>
#include <stdexcept>
#include <utility>

#include "facetry/input.h"
#include "io/table/csv.h"
#include "io/table/limits.h"

namespace facetry {
namespace {

/// NUL and ESC do not count as plain, because they may be the only signs of UTF-16 or ISO-2022-JP.
bool is_plain_ascii(std::string_view bytes) {
  return std::ranges::none_of(bytes, [](unsigned char c) { return c > 0x7F || c == '\0' || c == '\x1B'; });
}

/// A few broken characters are damage, and no sign of another encoding.
bool is_mostly_utf8(std::string_view bytes) {
  const auto* const units = reinterpret_cast<const std::uint8_t*>(bytes.data());
  std::size_t whole = 0;
  std::size_t broken = 0;
  for (std::size_t next = 0; next < bytes.size();) {
    UChar32 character = 0;
    // NOLINTNEXTLINE(bugprone-inc-dec-in-conditions): inside ICU's macro.
    U8_NEXT(units, next, bytes.size(), character);
    whole += character > 0x7F ? 1 : 0;
    broken += character < 0 ? 1 : 0;
  }
  return whole > 0 && whole >= broken;
}

}  // namespace

class TextStream::Converter {
 public:
  explicit Converter(const Encoding& encoding)
      : from_(ucnv_open(encoding.name().c_str(), &status_)), to_(ucnv_open("utf-8", &status_)) {
    ucnv_setToUCallBack(from_.getAlias(), write_nul, this, nullptr, nullptr, &status_);
  }

  /// Bytes that do not decode give a NUL. A character that the bytes cut short is kept for the next call.
  std::string to_utf8(std::string_view bytes, bool are_last) {
    std::string text(4 * bytes.size() + 32, '\0');
    char* end = text.data();
    const char* source = bytes.data();
    ucnv_convertEx(to_.getAlias(), from_.getAlias(), &end, end + text.size(), &source, source + bytes.size(),
                   pivot_.begin(), &pivot_start_, &pivot_end_, pivot_.end(), 0, static_cast<UBool>(are_last),
                   &status_);
    if (status_ > U_ZERO_ERROR) throw std::runtime_error(fmt::format("ICU failed: {}", u_errorName(status_)));
    text.resize(end - text.data());
    return text;
  }

  [[nodiscard]] bool has_met_bad_bytes() const { return has_met_bad_bytes_; }

 private:
  static void write_nul(const void* self, UConverterToUnicodeArgs* target, const char* /*bytes*/,
                        std::int32_t /*size*/, UConverterCallbackReason reason, UErrorCode* status) {
    if (reason > UCNV_IRREGULAR) return;
    static_cast<const Converter*>(self)->has_met_bad_bytes_ = true;
    *status = U_ZERO_ERROR;
    ucnv_cbToUWriteUChars(target, u"", 1, 0, status);
  }

  UErrorCode status_ = U_ZERO_ERROR;
  mutable bool has_met_bad_bytes_ = false;
  icu::LocalUConverterPointer from_;
  icu::LocalUConverterPointer to_;
  std::array<UChar, 1024> pivot_{};
  UChar* pivot_start_ = pivot_.data();
  UChar* pivot_end_ = pivot_.data();
};

// Nothing is guessed from letter frequencies: on listings, ICU's detector reads `Crème` as `Crčme`.
TextStream::TextStream(InputStream& input, Encoding named) : input_(&input), named_(std::move(named)) {
  static const RE2 declaration(
      R"((?i)^<\?xml [^>]*encoding=["']((?:windows|iso-8859|koi8|shift|euc|gb|big5)[\w-]*))", RE2::Latin1);
  const std::string_view start = input.peek();
  UErrorCode status = U_ZERO_ERROR;
  if (const char* signed_as =
          ucnv_detectUnicodeSignature(start.data(), static_cast<int>(start.size()), nullptr, &status)) {
    encoding_ = Encoding(signed_as);
    converter_ = std::make_shared<Converter>(encoding_);
  } else if (std::string declared; RE2::PartialMatch(start, declaration, &declared)) {
    try {
      named_ = Encoding(declared);
    } catch (const InputError& error) {
      throw InputError(fmt::format("{}, line 1: {}", input.name().string(), error.what()));
    }
  }
  if (ahead().starts_with(kByteOrderMark)) start_ = kByteOrderMark.size();
}

void TextStream::decode_block() {
  std::string block = input_->next_block();
  if (!converter_ && !is_plain_ascii(block)) {
    // The next block is checked too, because this one may end inside its only character that is not ASCII.
    if (!is_mostly_utf8(block + std::string(input_->peek()))) encoding_ = named_;
    converter_ = std::make_shared<Converter>(encoding_);
  }
  if (converter_) block = converter_->to_utf8(block, input_->done());
  std::size_t kept = 0;
  for (char c : block) {
    if (c == '\0') {
      first_fault_ = std::min(first_fault_, text_.size() + kept);
      c = '?';
    }
    if (std::exchange(follows_return_, c == '\r') && c == '\n') continue;
    block[kept++] = c == '\r' ? '\n' : c;
  }
  text_.append(block, 0, kept);
}

std::string_view TextStream::ahead() {
  if (text_.size() - start_ <= kLargestRow && !input_->done()) {
    if (first_fault_ != std::string::npos) first_fault_ -= start_;
    text_.erase(0, std::exchange(start_, 0));
    while (text_.size() < kLargestRow + kLargestRow / 2 && !input_->done()) decode_block();
  }
  return std::string_view(text_).substr(start_);
}

void TextStream::take_row(std::size_t bytes, int number) {
  start_ += bytes;
  if (start_ > first_fault_) reject(fmt::format("row {}", number));
}

std::string_view TextStream::rest() {
  input_->expect_small();
  while (!input_->done() && first_fault_ == std::string::npos) decode_block();
  if (first_fault_ != std::string::npos)
    reject(fmt::format("line {}", 1 + std::count(text_.data(), text_.data() + first_fault_, '\n')));
  return ahead();
}

void TextStream::reject(std::string_view place) const {
  throw InputError(fmt::format(
      "{}, {}: it holds {}. If the file is in another encoding, name that with `encoding` (Excel's plain CSV "
      "is windows-1252 in Western Europe and the Americas), or save it as \"CSV UTF-8\". Otherwise mend it.",
      input_->name().string(), place,
      converter_->has_met_bad_bytes() ? "bytes that are no characters in " + encoding() : "a NUL character"));
}

}  // namespace facetry

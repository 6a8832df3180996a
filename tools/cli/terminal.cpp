#include "tools/cli/terminal.h"

#include <fmt/format.h>
#include <unicode/uchar.h>
#include <unicode/utf8.h>
#include <unistd.h>

#include <cstdint>
#include <new>
#include <string>

namespace facetry {
namespace {

/// Whether a character can control a terminal or reorder text. The marks that right-to-left text needs are
/// allowed, as they reorder nothing around them.
bool drives_terminal(UChar32 c) {
  const bool reorders = (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
  return reorders ||
         ((U_GET_GC_MASK(c) & (U_GC_CC_MASK | U_GC_ZL_MASK | U_GC_ZP_MASK)) != 0 && c != '\t' && c != '\n');
}

class Escaper {
 public:
  explicit Escaper(std::FILE* target) : target_(target) {}

  bool write(std::string_view bytes) {
    const std::string escaped = escape(waiting_.append(bytes));
    return std::fwrite(escaped.data(), 1, escaped.size(), target_) == escaped.size() &&
           std::fflush(target_) == 0;
  }

 private:
  /// Escapes and consumes `text`, but leaves in it a last character that the next write may complete.
  static std::string escape(std::string& text) {
    const auto* const bytes = reinterpret_cast<const std::uint8_t*>(text.data());
    std::string escaped;
    std::size_t start = 0;
    for (std::size_t end = 0; start < text.size(); start = end) {
      UChar32 c = 0;
      // NOLINTNEXTLINE(bugprone-inc-dec-in-conditions): inside ICU's macro.
      U8_NEXT(bytes, end, text.size(), c);
      if (end == text.size() && (c < 0 || c == '\r')) break;
      if (c < 0) {
        escaped += "\uFFFD";
      } else if (drives_terminal(c) && (c != '\r' || text[end] != '\n')) {
        escaped += fmt::format("\\u{:04X}", c);
      } else {
        escaped.append(text, start, end - start);
      }
    }
    text.erase(0, start);
    return escaped;
  }

  std::FILE* target_;
  std::string waiting_;
};

}  // namespace

std::FILE* escaping_stream(std::FILE* target) {
  cookie_io_functions_t functions{};
  functions.write = [](void* escaper, const char* bytes, std::size_t size) {
    return static_cast<Escaper*>(escaper)->write({bytes, size}) ? static_cast<ssize_t>(size) : 0;
  };
  // The stream lasts as long as the process.
  std::FILE* const stream = fopencookie(new Escaper(target), "w", functions);
  if (stream == nullptr) throw std::bad_alloc();
  if (isatty(fileno(target)) == 1) setlinebuf(stream);
  return stream;
}

}  // namespace facetry

#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace facetry {

struct TextFile {
  std::string text;      ///< Valid UTF-8 with LF line ends, without a BOM.
  std::string encoding;  ///< That of the file.
};

/// Decodes the bytes of a file in UTF-8, UTF-16 or UTF-32 with a BOM, Windows-1252, or the 8-bit
/// encoding that its XML declaration names. They are fewer than kLargestInput. Throws InputError.
TextFile decode_text_file(std::string_view bytes, const std::filesystem::path& path);

}  // namespace facetry

#pragma once

#include <filesystem>
#include <string>

namespace facetry {

struct TextFile {
  std::string text;      ///< Valid UTF-8 with LF line ends, without a BOM.
  std::string encoding;  ///< That of the file.
  std::string sha256;    ///< Of the file's bytes.
};

/// Reads UTF-8, UTF-16 or UTF-32 with a BOM, or Windows-1252. Throws InputError.
TextFile read_text_file(const std::filesystem::path& path);

}  // namespace facetry

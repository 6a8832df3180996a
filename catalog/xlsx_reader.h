#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace facetry {

using Grid = std::vector<std::vector<std::string>>;

constexpr bool is_zip(std::string_view bytes) { return bytes.starts_with("PK\x03\x04"); }

/// The trimmed cells of a workbook's first visible sheet. A date or a time reads as `2027-01-10 00:00`, and a
/// formula as its stored result. Throws InputError, naming `path`.
Grid read_xlsx(std::string_view bytes, const std::filesystem::path& path);

}  // namespace facetry

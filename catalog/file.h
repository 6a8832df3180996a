#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace facetry {

/// The bytes of a file, or of standard input for `-`. It stops once it has `enough`. Throws InputError.
std::string read_file(const std::filesystem::path& path, std::size_t enough = std::string::npos);

/// Whether a file must outlast a power cut, or can be made again.
enum class Keeping : bool { lasting, cached };

/// Readers see the old contents or the new, never a part. Throws std::system_error.
void replace_file(const std::filesystem::path& path, std::string_view contents,
                  Keeping keeping = Keeping::lasting);

/// Throws InputError if the file exists or cannot be made.
void create_file(const std::filesystem::path& path, std::string_view contents);

/// Makes the folder if need be, and throws InputError unless files can be written in it.
void prepare_output_folder(const std::filesystem::path& folder);

}  // namespace facetry

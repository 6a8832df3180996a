#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace facetry {

/// Without white space at either end, be it a no-break space, a zero-width one or a stray BOM.
std::string_view trim(std::string_view text);

/// The trimmed parts, without the empty ones.
std::vector<std::string> split(std::string_view text, char separator);

/// With spaces for its line breaks.
std::string one_line(std::string text);

/// The form in which names are compared: NFKC, case folded, without white space.
std::string comparable(std::string_view name);

std::string lower_case(std::string_view text);

/// The parts with `|` between them, as a cell holds a list.
std::string join_list(std::span<const std::string> parts);

/// `"a", "b"`, for a message.
std::string quoted_list(std::span<const std::string> names);

/// `1 row` or `2 rows`, for a message.
std::string counted(std::size_t count, std::string_view one, std::string_view many);

}  // namespace facetry

#pragma once

#include <string_view>
#include <vector>

namespace facetry {

/// The parts of a text that are phone numbers: international ones, national ones that are written as their
/// country writes them, and any after a cue such as "call". The text is in lower case, and its digits, blanks
/// and dashes are ASCII's.
std::vector<std::string_view> find_phone_numbers(std::string_view text);

}  // namespace facetry

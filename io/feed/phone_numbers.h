#pragma once

#include <string_view>
#include <vector>

namespace facetry {

/// Returns the parts of a text that are phone numbers: international ones, national ones that are written as
/// their country writes them, and any after a cue such as "call". The text must be in lower case, with ASCII
/// digits, blanks and dashes.
std::vector<std::string_view> find_phone_numbers(std::string_view text);

}  // namespace facetry

#pragma once

#include <string>
#include <string_view>

namespace facetry {

/// Returns the text that a browser would show, with a line break between blocks and list items. Text without
/// markup, such as `<5 kg` or `R&D`, comes back as it is.
std::string strip_markup(std::string_view text);

}  // namespace facetry

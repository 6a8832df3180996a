#pragma once

#include <string>
#include <string_view>
#include <utility>

namespace facetry {

/// A whole page, which can run no other script than this one, and load nothing from elsewhere.
/// It comes in two parts, so that data can go between them.
std::pair<std::string, std::string> html_page(std::string_view script);

/// JSON as text that is small, and safe anywhere in a page: deflated, and then in Base64.
std::string packed(std::string_view json);

}  // namespace facetry

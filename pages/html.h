#pragma once

#include <string>
#include <string_view>
#include <utility>

namespace facetry {

/// Returns a whole page, which can run only this script and can load nothing from elsewhere. The page comes
/// in two parts, so that data can go between them.
std::pair<std::string, std::string> html_page(std::string_view script);

/// Deflates JSON and encodes it in Base64, which makes it small and safe anywhere in a page.
std::string packed(std::string_view json);

}  // namespace facetry

#pragma once

#include <cstdio>

namespace facetry {

/// A stream that passes text on to `target`, but spells as `\u001B` whatever a terminal would obey, other
/// than tabs and line ends. That spelling keeps CSV valid, and means the same character in JSON.
std::FILE* escaping_stream(std::FILE* target);

}  // namespace facetry

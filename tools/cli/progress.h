#pragma once

#include <cstddef>

namespace facetry {

/// Draws a line on standard error that counts finished categories, and erases it when all are done. It shows
/// only on a terminal.
void show_progress(std::size_t done, std::size_t total);

}  // namespace facetry

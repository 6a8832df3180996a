#include "tools/cli/progress.h"

#include <fmt/format.h>
#include <unistd.h>

#include <cstdio>

namespace facetry {

void show_progress(std::size_t done, std::size_t total) {
  if (isatty(STDERR_FILENO) != 1) return;
  std::fputs("\r\x1b[K", stderr);
  if (done < total) fmt::print(stderr, "Categories done: {} of {}", done, total);
}

}  // namespace facetry

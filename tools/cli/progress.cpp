#include "tools/cli/progress.h"

#include <fmt/format.h>
#include <unistd.h>

#include <cstdio>

namespace facetry {
namespace {

constexpr const char* kEraseLine = "\r\x1b[K";

}  // namespace

Progress::Progress(std::size_t categories) : total_(categories), visible_(isatty(STDERR_FILENO) == 1) {
  draw();
}

Progress::~Progress() {
  if (visible_) std::fputs(kEraseLine, stderr);
}

void Progress::advance() {
  ++done_;
  draw();
}

void Progress::draw() const {
  if (visible_) fmt::print(stderr, "{}Categories done: {} of {}", kEraseLine, done_, total_);
}

}  // namespace facetry

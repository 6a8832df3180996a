#pragma once

#include <functional>
#include <string>

#include "facetry/review.h"

namespace facetry {

struct ServerOptions {
  std::string host = "127.0.0.1";
  int port = 8642;    ///< 0 takes any free port.
  std::string token;  ///< A random token is made if none is given and the host is not loopback.
};

/// Serves a project's review pages until the process ends. Every answer is on the disk before it is
/// acknowledged. `on_ready` gets the address to open. Throws InputError if the port cannot be had.
void serve(Review& review, ServerOptions options, const std::function<void(const std::string&)>& on_ready);

}  // namespace facetry

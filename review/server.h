#pragma once

#include <filesystem>
#include <functional>
#include <string>

namespace facetry {

struct ServerOptions {
  std::string host = "127.0.0.1";
  int port = 8642;    ///< Or 0, for any free one.
  std::string token;  ///< One is made if there is none and the host is not loopback.
  int threads = 1;    ///< For learning.
};

/// Serves a project's review pages until the process ends. Every answer is on the disk before it is
/// acknowledged. `on_ready` gets the address to open. Throws InputError if the port cannot be had.
void serve(const std::filesystem::path& project, ServerOptions options,
           const std::function<void(const std::string&)>& on_ready);

}  // namespace facetry

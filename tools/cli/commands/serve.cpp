#include <spdlog/spdlog.h>

#include <algorithm>
#include <cstdio>
#include <memory>

#include "review/server.h"
#include "tools/cli/command.h"
#include "tools/cli/log.h"
#include "tools/cli/options.h"

namespace facetry {
namespace {

struct ServeRequest {
  std::filesystem::path project;
  ServerOptions options;
  int threads = 0;
};

ExitStatus run_serve(const ServeRequest& request) {
  Review review(request.project, logged_run(request.threads));
  serve(review, request.options, [](const std::string& address) {
    spdlog::info("Open this address in a browser. Ctrl-C stops the server, and loses no answer.");
    fmt::print("{}\n", address);
    std::fflush(stdout);
  });
  return ExitStatus::done;
}

std::string check_token(const std::string& token) {
  constexpr std::size_t kShortest = 8;
  const auto is_plain = [](unsigned char c) { return std::isalnum(c) != 0 || c == '-' || c == '_'; };
  return token.size() >= kShortest && std::ranges::all_of(token, is_plain)
             ? ""
             : fmt::format("Give {} or more letters, digits, hyphens and underscores.", kShortest);
}

Action define_serve(CLI::App& command) {
  const auto request = std::make_shared<ServeRequest>();
  ServerOptions& options = request->options;
  add_project_option(command, request->project);
  command
      .add_option("--host", options.host, "The address to listen on. Any address but loopback needs a token")
      ->capture_default_str();
  command.add_option("--port", options.port, "The port to listen on, or 0 for any free one")
      ->check(CLI::Range(0, 65535))
      ->capture_default_str();
  command
      .add_option("--token", options.token,
                  "The secret that a browser must send. Where one is needed, the default is random")
      ->envname("FACETRY_TOKEN")
      ->check(CLI::Validator(check_token, ""));
  add_threads_option(command, request->threads);
  return [request] { return run_serve(*request); };
}

const CommandRegistration kServeCommand("serve",
                                        {"Review the proposals and explore the catalogue in a browser",
                                         define_serve});

}  // namespace
}  // namespace facetry

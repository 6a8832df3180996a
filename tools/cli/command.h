#pragma once

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <cstdint>
#include <functional>
#include <map>
#include <string>

namespace facetry {

enum class ExitStatus : std::uint8_t { done = 0, failed = 1, bad_input = 2 };

/// A command's work, called once its options have been parsed.
using Action = std::function<ExitStatus()>;

/// A command's options for the library, and those for the run. The parser fills them in before the action is
/// called.
template <typename Options>
struct CommandRequest {
  Options options{};
  int threads = 0;
};

struct Command {
  std::string summary;
  Action (*define)(CLI::App&);     ///< Adds the command's options.
  std::string group = "Commands";  ///< The command's heading in --help. An empty heading hides the command.
};

/// Every subcommand, by name.
inline std::map<std::string, Command>& commands() {
  static std::map<std::string, Command> by_name;
  return by_name;
}

/// A file in commands/ adds its subcommand by defining one of these.
struct CommandRegistration {
  CommandRegistration(const std::string& name, const Command& command) { commands().emplace(name, command); }
};

}  // namespace facetry

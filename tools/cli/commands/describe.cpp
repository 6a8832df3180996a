#include <fmt/format.h>

#include <boost/algorithm/string/replace.hpp>

#include "base/text.h"
#include "facetry/input.h"
#include "tools/cli/command.h"

// The man page, the shell completion and docs/commands.md are written by this command, so that they cannot
// fall behind the options.
namespace facetry {
namespace {

std::vector<const CLI::App*> listed_commands(const CLI::App& program) {
  return program.get_subcommands([](const CLI::App* command) { return !command->get_group().empty(); });
}

/// A command's options, with those in its option groups.
std::vector<const CLI::Option*> options_of(const CLI::App& command) {
  std::vector<const CLI::Option*> options = command.get_options();
  for (const CLI::App* group : command.get_subcommands({})) {
    const auto is_its_own = [&](const CLI::Option* option) { return option != group->get_help_ptr(); };
    std::ranges::copy(group->get_options(is_its_own), std::back_inserter(options));
  }
  return options;
}

std::string as_roff(std::string text) {
  boost::replace_all(text, "\\", "\\e");
  boost::replace_all(text, "-", "\\-");
  return "\\&" + text;
}

void print_man_page(const CLI::App& program) {
  fmt::print(R"(.TH FACETRY 1 "" "facetry {}"
.SH NAME
facetry \- complete a product taxonomy and tag listings with it
.SH SYNOPSIS
.B facetry
.I COMMAND
.RI [ OPTIONS ]
.SH DESCRIPTION
{}
Run
.B facetry\-fetch\-model
once for the pretrained vectors, with which it finds more.
The manual is in share/doc/facetry.
.SH COMMANDS
)",
             version(), as_roff(program.get_description()));
  for (const CLI::App* command : listed_commands(program)) {
    fmt::print(".SS {}\n{}.\n", command->get_name(), as_roff(command->get_description()));
    for (const CLI::Option* option : options_of(*command)) {
      if (option == command->get_help_ptr()) continue;
      const std::string type = option->get_type_name().substr(0, option->get_type_name().find(':'));
      fmt::print(".TP\n.B {}\n{}\n",
                 as_roff(option->get_name() + ' ' + (option->get_expected() > 0 ? type : "")),
                 as_roff(option->get_description()));
    }
  }
  fmt::print(".SH EXIT STATUS\n0 if done, 2 for bad usage or input, and 1 for anything else.\n");
}

void print_reference(const CLI::App& program) {
  fmt::print(
      "# Commands\n\nThis is what `facetry COMMAND --help` prints. The exit status is 0 if the command is "
      "done, 2 for bad usage or input, and 1\n"
      "for anything else. A project [remembers its options](project.md#options).\n");
  for (const CLI::App* command : listed_commands(program))
    fmt::print("\n## {}\n\n```text\n{}\n```\n", command->get_name(), trim(command->help("facetry")));
}

void print_completion(const CLI::App& program) {
  std::string names;
  std::string cases;
  for (const CLI::App* command : listed_commands(program)) {
    names += command->get_name() + ' ';
    cases += fmt::format("    {}) words='", command->get_name());
    for (const CLI::Option* option : options_of(*command)) {
      for (const std::string& name : option->get_lnames()) cases += "--" + name + ' ';
    }
    cases += "' ;;\n";
  }
  fmt::print(R"(# shellcheck shell=bash
_facetry() {{
  local typed=${{COMP_WORDS[COMP_CWORD]}} words='{}--help --version'
  ((COMP_CWORD == 1)) || [[ $typed == -* ]] || return 0
  ((COMP_CWORD == 1)) || case ${{COMP_WORDS[1]}} in
{}  esac
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$typed")
}}
complete -o default -F _facetry facetry
)",
             names, cases);
}

Action define_describe(CLI::App& command) {
  const CLI::Option* form =
      command.add_option("FORM")->required()->check(CLI::IsMember({"man", "bash", "markdown", "vectors"}));
  return [form, program = command.get_parent()] {
    const auto name = form->as<std::string>();
    if (name == "man") print_man_page(*program);
    if (name == "bash") print_completion(*program);
    if (name == "markdown") print_reference(*program);
    if (const auto vectors = path_of({}); vectors && name == "vectors") fmt::print("{}\n", vectors->string());
    return ExitStatus::done;
  };
}

const CommandRegistration kDescribeCommand(
    "describe",
    {"Print the man page, the completion for Bash, the command reference, or where the pretrained model is",
     define_describe, ""});

}  // namespace
}  // namespace facetry

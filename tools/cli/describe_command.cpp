#include <fmt/format.h>

#include <boost/algorithm/string/replace.hpp>

#include "discovery/resources.h"
#include "tools/cli/command.h"

// The build writes the man page and the shell completion with this, so that they cannot fall behind the
// options.
namespace facetry {
namespace {

std::vector<const CLI::App*> listed_commands(const CLI::App& program) {
  return program.get_subcommands([](const CLI::App* command) { return !command->get_group().empty(); });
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
             FACETRY_VERSION, as_roff(program.get_description()));
  for (const CLI::App* command : listed_commands(program)) {
    fmt::print(".SS {}\n{}.\n", command->get_name(), as_roff(command->get_description()));
    for (const CLI::Option* option : command->get_options()) {
      if (option == command->get_help_ptr()) continue;
      const std::string type = option->get_type_name().substr(0, option->get_type_name().find(':'));
      fmt::print(".TP\n.B {}\n{}\n",
                 as_roff(option->get_name() + ' ' + (option->get_expected() > 0 ? type : "")),
                 as_roff(option->get_description()));
    }
  }
  fmt::print(".SH EXIT STATUS\n0 if done, 2 for bad usage or input, and 1 for anything else.\n");
}

void print_completion(const CLI::App& program) {
  std::string names;
  std::string cases;
  for (const CLI::App* command : listed_commands(program)) {
    names += command->get_name() + ' ';
    cases += fmt::format("    {}) words='", command->get_name());
    for (const CLI::Option* option : command->get_options()) {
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
      command.add_option("FORM")->required()->check(CLI::IsMember({"man", "bash", "vectors"}));
  return [form, program = command.get_parent()] {
    const auto name = form->as<std::string>();
    if (name == "man") print_man_page(*program);
    if (name == "bash") print_completion(*program);
    if (name == "vectors" && fetched_vectors()) fmt::print("{}\n", fetched_vectors()->string());
    return ExitStatus::done;
  };
}

const CommandRegistration kDescribeCommand(
    "describe",
    {"Print the man page, the completion for Bash, or where the pretrained model is", define_describe, ""});

}  // namespace
}  // namespace facetry

#pragma once

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <sys/wait.h>

#include <cstdlib>

#include "base/file.h"
#include "tests/support/scratch_folder.h"

namespace facetry {

struct Outcome {
  int status = 0;
  std::string out;
  std::string log;
};

/// Runs the real program in a folder of its own.
class ProgramTest : public testing::Test {
 protected:
  ProgramTest() { std::filesystem::create_directory_symlink(FACETRY_SAMPLE, at("sample")); }

  Outcome run(std::string_view arguments, std::string_view environment = "") const {
    const std::string command = fmt::format("cd '{}' && {} '{}' {} >stdout 2>stderr", folder.path().string(),
                                            environment, FACETRY_PROGRAM, arguments);
    const int status = std::system(command.c_str());
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, read_file(at("stdout")), read_file(at("stderr"))};
  }

  std::filesystem::path at(std::string_view name) const { return folder.path() / name; }

  ScratchFolder folder;
};

}  // namespace facetry

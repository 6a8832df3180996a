#pragma once

#include <filesystem>
#include <map>
#include <nlohmann/json.hpp>
#include <span>
#include <string>
#include <vector>

#include "project/project.h"
#include "project/store/staging_folder.h"

// The files that commands write at the top of a project folder. facetry replaces and removes only what it
// wrote itself: it refuses a file of another origin, and keeps a copy of one that someone has edited.
namespace facetry {

/// What a command last wrote, as `state/COMMAND.json` has it. It is empty if the command has not run.
struct OutputRecord {
  std::string derived_from;                  ///< A digest of the state behind the files.
  std::map<std::string, std::string> files;  ///< Each file's digest, by its name.
  nlohmann::json details;                    ///< What the command needs to reuse parts of the files.
};

OutputRecord read_output_record(const std::filesystem::path& project, std::string_view command);

/// Whether a file is byte for byte as the record has it.
bool is_intact(const std::filesystem::path& project, const OutputRecord& record, const std::string& name);

/// Records the named files that version 0.1 wrote as stale outputs of a command. Returns whether there were
/// any.
bool adopt_outputs(const std::filesystem::path& project, std::string_view command,
                   std::span<const std::string> names);

/// Throws InputError if a file that the user has named for an export holds the project's answers, state or
/// outputs.
void check_not_the_projects(const std::filesystem::path& project, const std::filesystem::path& file);

/// Throws InputError if writing these files would replace or remove an input, or a file that is not ours.
void check_outputs(const std::filesystem::path& project, std::string_view command,
                   std::span<const std::string> names, std::span<const std::filesystem::path> inputs = {});

/// A command's new output files, which replace the old ones together. The project must be locked.
class Outputs {
 public:
  /// Throws InputError as `check_outputs` does.
  Outputs(Project& project, std::string_view command, std::vector<std::string> names);

  /// Where to write the files.
  [[nodiscard]] const std::filesystem::path& folder() const { return stage_.folder(); }
  [[nodiscard]] const OutputRecord& earlier() const { return earlier_; }
  [[nodiscard]] bool is_intact(const std::string& name) const { return intact_.contains(name); }

  /// Puts the files in place, and removes the command's earlier ones that are not among the names. A named
  /// file that was not written anew stays as it is.
  void commit(const std::string& derived_from, const nlohmann::json& details, const RunOptions& run);

 private:
  Project* project_;
  std::string command_;
  std::vector<std::string> names_;
  OutputRecord earlier_;
  std::set<std::string> intact_;
  StagingFolder stage_;
};

}  // namespace facetry

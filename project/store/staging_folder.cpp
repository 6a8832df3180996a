#include "project/store/staging_folder.h"

#include <fstream>
#include <vector>

#include "base/file.h"
#include "base/text.h"

namespace facetry {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kStageName = ".facetry-stage";
/// This file lists the files to remove. Once it exists, the commit has begun.
constexpr std::string_view kCommitFile = ".commit";

void move_files(const fs::path& from, const fs::path& to) {
  std::vector<fs::path> files;
  std::vector<fs::path> folders;
  for (const fs::directory_entry& entry : fs::directory_iterator(from)) {
    if (!entry.path().filename().string().starts_with('.'))
      (entry.is_directory() ? folders : files).push_back(entry.path().filename());
  }
  create_directories(to);
  // The old files are held open, so that no rename has to wait for their space to be freed.
  std::vector<std::ifstream> replaced;
  replaced.reserve(files.size());
  for (const fs::path& name : files) replaced.emplace_back(to / name);
  for (const fs::path& name : files) rename(from / name, to / name);
  for (const fs::path& name : folders) move_files(from / name, to / name);
}

}  // namespace

StagingFolder::StagingFolder(const fs::path& project) : folder_(project / kStageName) {
  finish_commit(project);
  remove_all(folder_);
  create_directories(folder_);
}

StagingFolder::~StagingFolder() {
  if (std::error_code error; !exists(folder_ / kCommitFile, error)) remove_all(folder_, error);
}

void StagingFolder::commit(std::span<const std::string> removals) const {
  std::string list;
  for (const std::string& name : removals) list += name + '\n';
  replace_file(folder_ / kCommitFile, list);
  finish_commit(folder_.parent_path());
}

bool has_open_commit(const fs::path& project) { return exists(project / kStageName / kCommitFile); }

void finish_commit(const fs::path& project) {
  if (!has_open_commit(project)) return;
  const fs::path stage = project / kStageName;
  for (const std::string& name : split(read_file(stage / kCommitFile), '\n'))
    remove(project / fs::path(name).filename());
  move_files(stage, project);
  remove_all(stage);
}

}  // namespace facetry

#include "store/stage.h"

#include <algorithm>
#include <array>
#include <fstream>
#include <vector>

#include "catalog/file.h"
#include "catalog/text.h"
#include "store/folder_lock.h"

namespace facetry {
namespace {

namespace fs = std::filesystem;

constexpr std::array kStageNames{".searching", ".refreshing"};
/// It lists the removals. Once it exists, the commit has begun.
constexpr std::string_view kCommitFile = ".commit";

void move_files(const fs::path& from, const fs::path& to, bool must_be_quick) {
  if (!is_directory(from)) return;
  std::vector<fs::path> names;
  for (const fs::directory_entry& entry : fs::directory_iterator(from)) {
    if (entry.is_regular_file() && !entry.path().filename().string().starts_with('.'))
      names.push_back(entry.path().filename());
  }
  create_directories(to);
  // While the old files are open, no rename has to wait for their space to be freed.
  std::vector<std::ifstream> replaced;
  for (const fs::path& name : std::span(names).first(must_be_quick ? names.size() : 0))
    replaced.emplace_back(to / name);
  for (const fs::path& name : names) rename(from / name, to / name);
}

void complete(const fs::path& stage) {
  const fs::path project = stage.parent_path();
  move_files(stage, project, true);
  move_files(stage / "cache", project / "cache", false);
  for (const std::string& name : split(read_file(stage / kCommitFile), '\n'))
    remove(project / "cache" / fs::path(name).filename());
  remove_all(stage);
}

void complete_all(const fs::path& project) {
  for (const char* name : kStageNames) {
    if (exists(project / name / kCommitFile)) complete(project / name);
  }
}

}  // namespace

Stage::Stage(const fs::path& project, Purpose purpose)
    : folder_(project / kStageNames.at(static_cast<std::size_t>(purpose))) {
  complete_all(project);
  if (purpose == Purpose::refresh) remove_all(folder_);
  create_directories(folder_ / "cache");
}

void Stage::commit(std::span<const fs::path> removals) const {
  std::string list;
  for (const fs::path& file : removals) list += file.filename().string() + '\n';
  replace_file(folder_ / kCommitFile, list);
  complete(folder_);
}

void finish_commits(const fs::path& project) {
  if (std::ranges::none_of(kStageNames,
                           [&](const char* name) { return exists(project / name / kCommitFile); }))
    return;
  const FolderLock held(project, [] {});
  complete_all(project);
}

}  // namespace facetry

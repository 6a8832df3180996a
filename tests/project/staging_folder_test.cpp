#include "project/store/staging_folder.h"

#include <gmock/gmock.h>

#include "base/file.h"
#include "tests/support/scratch_folder.h"

namespace facetry {
namespace {

TEST(StagingFolder, ACommitThatWasCutShortIsCompleted) {
  const ScratchFolder project;
  const StagingFolder stage(project.path());
  create_directory(stage.folder() / "cache");
  for (const char* name : {"a.csv", "b.csv", "cache/c"}) replace_file(stage.folder() / name, "new");
  project.write("a.csv", "old");
  finish_commit(project.path());
  EXPECT_EQ(read_file(project.path() / "a.csv"), "old");

  create_directory(project.path() / "b.csv");
  EXPECT_THROW(stage.commit({}), std::system_error);
  remove(project.path() / "b.csv");
  finish_commit(project.path());
  for (const char* name : {"a.csv", "b.csv", "cache/c"}) EXPECT_EQ(read_file(project.path() / name), "new");
  EXPECT_FALSE(exists(stage.folder()));
}

}  // namespace
}  // namespace facetry

#include "project/store/category_cache.h"

#include "base/file.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/tables.h"

namespace facetry {
namespace {

using testing::ElementsAre;
using testing::FieldsAre;

class Cache : public testing::Test {
 protected:
  void keep(std::string_view category) const {
    cache.keep(
        {std::string(category), 1, {}},
        {{"Crème", 7, {{TermRole::proposed, "Colour", 0.5F, 3, "Crème pram"}}, {{1, 0.4F}}}, {"Red", 9}},
        {"stamp", "inputs"});
  }

  [[nodiscard]] std::filesystem::path glossary_file() const {
    return std::filesystem::path(*std::filesystem::directory_iterator(folder.path() / "cache"))
        .replace_extension(".terms");
  }

  ScratchFolder folder;
  CategoryCache cache{folder.path()};
};

TEST_F(Cache, KeepsAGlossaryUnderAnyName) {
  const std::string name = "../../<b>\n\"" + std::string(400, 'x');
  keep(name);
  EXPECT_EQ(cache.state(name).name, name);
  EXPECT_THAT(
      cache.glossary(name).at(0),
      FieldsAre("Crème", 7, ElementsAre(FieldsAre(TermRole::proposed, "Colour", 0.5F, 3, "Crème pram")),
                ElementsAre(FieldsAre(1, testing::FloatNear(0.4F, 0.002F))), ElementsAre()));
}

TEST_F(Cache, RemovesOnlyItsOwnFilesOfOtherCategories) {
  for (const char* category : {"Toys//Kites", "Toys//Gone"}) keep(category);
  const std::filesystem::path foreign = folder.write("cache/notes.state", "mine");
  cache.keep_only(std::vector<std::string>{"toys > kites"});
  EXPECT_TRUE(cache.has("Toys//Kites"));
  EXPECT_FALSE(cache.has("Toys//Gone"));
  EXPECT_TRUE(exists(foreign));
}

TEST_F(Cache, ExplainsAFileThatItCannotRead) {
  const auto read = [&] { return cache.glossary("Toys"); };
  EXPECT_THAT(read, rejects_with("is missing", "`discover`"));
  keep("Toys");
  const std::string whole = read_file(glossary_file());
  for (std::size_t size = 0; size < whole.size(); ++size) {
    folder.write(glossary_file().string(), whole.substr(0, size));
    EXPECT_THAT(read, rejects_with("is damaged")) << size;
  }
  folder.write(glossary_file().string(), "{\"category\":\"Toys\",\"format\":99,\"stamp\":\"\"}\nanything");
  EXPECT_THAT(read, rejects_with("a later version"));
}

}  // namespace
}  // namespace facetry

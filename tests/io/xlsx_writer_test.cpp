#include "io/table/xlsx_writer.h"

#include <zip.h>

#include "tests/support/scratch_folder.h"
#include "tests/support/tables.h"

namespace facetry {
namespace {

TEST(XlsxWriter, WritesNoCharacterThatXmlForbids) {
  const std::vector<std::string> forbidden{"\x01",   "\x0B",         "\x1B", "\uFFFE",
                                           "\uFFFF", "\xED\xA0\x80", "\xFF"};
  Worksheet sheet{"Values", {{"value"}}};
  for (const std::string& one : forbidden) sheet.rows.push_back({"Gr" + one + "ay"});
  const ScratchFolder folder;
  const std::filesystem::path path = folder.write("values.xlsx", xlsx_file(sheet));

  zip_t* const archive = zip_open(path.c_str(), ZIP_RDONLY, nullptr);
  zip_file_t* const part = zip_fopen(archive, "xl/sharedStrings.xml", 0);
  std::string xml(4096, ' ');
  xml.resize(zip_fread(part, xml.data(), xml.size()));
  zip_fclose(part);
  zip_discard(archive);
  EXPECT_THAT(xml, testing::HasSubstr("Gr_xFFFF_ay"));
  for (const std::string& one : forbidden) EXPECT_THAT(xml, testing::Not(testing::HasSubstr(one)));
  EXPECT_THAT(cells_of(path, "value"), testing::Each(testing::Not(testing::HasSubstr("_x"))));
}

}  // namespace
}  // namespace facetry

#include <gmock/gmock.h>

#include "base/file.h"
#include "io/export/report_rows.h"
#include "io/export/report_writer.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/tables.h"

namespace facetry {
namespace {

using testing::ElementsAre;

// The phrase in each of the three reports.
CategoryResult result_with(const std::string& category, const Phrase& phrase) {
  CategoryResult result;
  result.category = category;
  result.findings.values = {{"Color", phrase, 0.75F, Status::confident, 2, {"Red", "Blue"}}};
  result.findings.new_types = {{"Finish", -0.5F, {{phrase, 0.25F}}}};
  result.findings.synonyms = {{"Color", "Gray", phrase, 0.5F, Status::review}};
  return result;
}

Phrase phrase_of(const std::string& key, const std::string& text) { return {key, text, {}, 1, text}; }

class ReportsTest : public testing::Test {
 protected:
  void write(const std::vector<CategoryResult>& results, bool marks_new = true) const {
    for (const ReportFormat& format : report_formats()) {
      ReportWriter output(format, folder.path(), folder.path());
      for (const CategoryResult& result : results) output.add(result, marks_new);
      output.finish();
    }
  }

  std::vector<std::string> column(const std::string& name, std::string_view report = kValuesReport) const {
    return cells_of(folder.path() / report, name);
  }

  std::string without_ids(std::string_view report) const {
    std::string text = read_file(folder.path() / report);
    for (const std::string& id : column("id", report)) text.erase(text.find(id), id.size());
    return text;
  }

  ScratchFolder folder;
};

TEST_F(ReportsTest, HaveTheDocumentedColumns) {
  write({result_with("Toys", {"ash", "Ash", {"ASH", "ash"}, 3, "5\" Ash,\ncall us"})});
  const std::string example = "\"5\"\" Ash, call us\",\r\n";
  EXPECT_EQ(without_ids(kValuesReport),
            "\uFEFFid,category,attribute_type,value,variants,score,status,listings,coverage_gain,similar_to,"
            "example,new\r\n,Toys,Color,Ash,ASH|ash,0.7500,confident,3,2,Red|Blue," +
                example);
  EXPECT_EQ(
      without_ids(kNewTypesReport),
      "\uFEFFid,category,cluster,suggested_name,cluster_score,value,variants,score,listings,example,new\r\n"
      ",Toys,1,Finish,-0.5000,Ash,ASH|ash,0.2500,3," +
          example);
  EXPECT_EQ(without_ids(kSynonymsReport),
            "\uFEFFid,category,attribute_type,value,synonym,score,status,listings,example,new\r\n"
            ",Toys,Color,Gray,Ash,0.5000,review,3," +
                example);
}

TEST_F(ReportsTest, FormulasBecomeText) {
  for (const std::string text : {"=1+1", "+A1", "-A1", "@SUM(A1)"}) {
    write({result_with(text, phrase_of("key", " " + text))});
    for (const char* name : {"category", "value", "example"})
      EXPECT_THAT(column(name), ElementsAre("'" + text));
  }
}

TEST_F(ReportsTest, AnIdNamesTheQuestionAndNotItsSpelling) {
  const auto id_of = [&](const std::string& category, const Phrase& phrase) {
    write({result_with(category, phrase)});
    return column("id").at(0);
  };
  const std::string id = id_of("Toys//Cars", phrase_of("ash", "Ash"));
  EXPECT_EQ(id, "v_133f1c20ef8e71f9");  // People's answers refer to it, so it must never change.
  EXPECT_NE(id, column("id", kSynonymsReport).at(0));
  EXPECT_EQ(id, id_of("toys > cars", phrase_of("ash", "ASH")));
  EXPECT_NE(id, id_of("Toys", phrase_of("ash", "Ash")));
  EXPECT_NE(id, id_of("Toys//Cars", phrase_of("oak", "Ash")));
}

TEST_F(ReportsTest, ACategoryThatIsKeptHasTheSameRows) {
  const Phrase old_phrase = phrase_of("old", "=Old, \"big\"");
  const CategoryResult above = result_with("=Baby", old_phrase);
  const CategoryResult below = result_with("Wheels", old_phrase);
  const CategoryResult fresh = result_with("=Toys//Cars", phrase_of("new", "New"));
  write({above, fresh, below});
  const std::string expected = read_file(folder.path() / kNewTypesReport);

  write({above, result_with("=Toys//Boats", old_phrase), below});
  ReportWriter output(report_formats()[1], folder.path(), folder.path());
  output.keep(CategoryPath("=baby"));
  output.add(fresh, true);
  output.keep(CategoryPath("Wheels"));
  output.finish();
  EXPECT_EQ(read_file(folder.path() / kNewTypesReport), expected);
  write({fresh});
  EXPECT_THAT(column("value"), ElementsAre("New"));
}

TEST_F(ReportsTest, MarkWhatIsNewSinceTheLastSearch) {
  CategoryResult result = result_with("Toys", phrase_of("ash", "Ash"));
  write({result});
  EXPECT_THAT(column("new"), ElementsAre(""));

  result.findings.values.push_back({"Color", phrase_of("oak", "Oak"), 0.5F, Status::review, 1, {}});
  write({result});
  EXPECT_THAT(column("new"), ElementsAre("", "yes"));
  write({result}, false);  // A round of answers rewrites the reports in this way.
  EXPECT_THAT(column("new"), ElementsAre("", "yes"));
  write({result});
  EXPECT_THAT(column("new"), ElementsAre("", ""));
}

}  // namespace
}  // namespace facetry

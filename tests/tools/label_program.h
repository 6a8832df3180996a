#pragma once

#include <map>

#include "base/text.h"
#include "io/export/report_rows.h"
#include "io/table/csv.h"
#include "tests/support/planted.h"
#include "tests/support/program.h"
#include "tests/support/tables.h"

namespace facetry {

/// A project on made-up karts.
class LabelProgram : public ProgramTest {
 protected:
  void SetUp() override {
    write_inputs("Toys//Karts", "Colour");
    discover();
  }

  void write_inputs(const std::string& category, const std::string& colour) const {
    const Category karts = plant(kart_plan(), 200);
    std::vector<Texts> listings{{"category", "title"}};
    for (const Listing& listing : karts.listings) listings.push_back({category, listing.title});
    std::vector<Texts> taxonomy{{"category", "attribute_type", "value", "category_id", "type_id"}};
    for (const AttributeType& type : karts.types) {
      for (const KnownValue& value : type.values)
        taxonomy.push_back(
            {category, type.name == "Colour" ? colour : type.name, value.text, "7", type.name});
    }
    folder.write("listings.csv", csv_file(listings));
    folder.write("taxonomy.csv", csv_file(taxonomy));
  }

  Outcome succeed(std::string_view arguments) const {
    Outcome outcome = run(arguments);
    EXPECT_EQ(outcome.status, 0) << arguments << '\n' << outcome.log;
    return outcome;
  }

  Outcome discover() const {
    return succeed("discover --listings listings.csv --taxonomy taxonomy.csv --out out");
  }

  /// Writes `filled.csv`, from a round's workbook.
  void answer(const std::map<std::string, std::string>& verdicts) const {
    const std::string sheet(trim(succeed("round out --size 500 --strategy top").out));
    const Texts ids = cells_of(at(sheet), "id");
    const Texts values = cells_of(at(sheet), "value");
    std::vector<Texts> rows{{"id", "verdict"}};
    for (const auto& [value, verdict] : verdicts)
      rows.push_back({ids.at(std::ranges::find(values, value) - values.begin()), verdict});
    folder.write("filled.csv", csv_file(rows));
  }

  std::string reports() const {
    std::string all;
    for (const ReportFormat& format : report_formats()) all += read_file(at("out") / format.file_name);
    return all;
  }

  std::filesystem::path values_report() const { return at("out") / kValuesReport; }
};

}  // namespace facetry

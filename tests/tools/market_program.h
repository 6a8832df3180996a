#pragma once

#include <map>

#include "base/text.h"
#include "catalog/answer.h"
#include "io/export/report_rows.h"
#include "io/table/csv.h"
#include "tests/support/planted.h"
#include "tests/support/program.h"
#include "tests/support/tables.h"

namespace facetry {

/// A made-up marketplace with the branches Baby and Toys, whose files change from month to month.
class MarketProgram : public ProgramTest {
 protected:
  /// Which month's rows each branch has.
  using Months = std::map<std::string, int>;

  static Months all_in(int month) { return {{"Baby", month}, {"Toys", month}}; }

  void SetUp() override {
    for (const int month : {0, 1, 2}) {
      write_listings(fmt::format("listings{}.csv", month), all_in(month));
      write_taxonomy(fmt::format("taxonomy{}.csv", month), all_in(month));
    }
  }

  /// Kites and Boats are pooled under Toys, until Kites outgrows the pool in month 1. In month 2 Karts joins
  /// it.
  void write_listings(const std::string& name, const Months& months) const {
    const std::map<std::string, std::array<int, 3>> sizes{{"Baby//Prams", {50, 55, 50}},
                                                          {"Toys//Karts", {60, 60, 4}},
                                                          {"Toys//Kites", {4, 50, 4}},
                                                          {"Toys//Boats", {4, 4, 4}}};
    std::vector<Texts> rows{{"id", "category", "title"}};
    for (std::uint64_t seed = 0; const auto& [category, by_month] : sizes) {
      const int month = months.at(category.substr(0, 4));
      for (int i = 0;
           const Listing& listing : plant(kart_plan(), by_month.at(month), 10 * ++seed + month).listings) {
        const std::string words = by_month.at(month) < 5 ? " Zorbo Yellow" : "";
        rows.push_back({fmt::format("{}-{}", seed, ++i), category, listing.title + words});
      }
    }
    folder.write(name, csv_file(rows));
  }

  /// In month 1 it takes in Yellow and renames Colour, which has an id. In month 2 it renames Scale, which
  /// has none.
  void write_taxonomy(const std::string& name, const Months& months) const {
    std::vector<Texts> rows{{"category", "attribute_type", "value", "type_id"}};
    for (const std::string category : {"Baby//Prams", "Toys//Karts", "Toys//Kites", "Toys//Boats"}) {
      const auto month = months.find(category.substr(0, 4));
      if (month == months.end()) continue;
      for (const std::string& brand : kBrands.known) rows.push_back({category, "Brand", brand, ""});
      for (const std::string& scale : kScales.known)
        rows.push_back({category, month->second == 2 ? "Ratio" : "Scale", scale, ""});
      for (const std::string& colour : kColours.known)
        rows.push_back({category, month->second == 1 ? "Shade" : "Colour", colour, "c"});
      if (month->second == 1) rows.push_back({category, "Shade", "Yellow", "c"});
    }
    folder.write(name, csv_file(rows));
  }

  Outcome succeed(const std::string& arguments) const {
    Outcome outcome = run(arguments);
    EXPECT_EQ(outcome.status, 0) << arguments << '\n' << outcome.log;
    return outcome;
  }

  /// Runs `discover` and `tag`.
  void start(const std::string& out, const std::string& listings = "listings0.csv",
             const std::string& taxonomy = "taxonomy0.csv") const {
    succeed(
        fmt::format("discover --no-vectors --listings {} --taxonomy {} --out {}", listings, taxonomy, out));
    succeed("tag --no-vectors --format columns --out " + out);
  }

  /// Answers a value as a report's row would, whether it is proposed or not.
  Outcome answer(const std::string& category, const std::string& type, const std::string& value,
                 const std::string& verdict) const {
    const std::string id = question_id(QuestionKind::value, category, type, lower_case(value));
    folder.write("sheet.csv",
                 csv_file(std::vector<Texts>{{"id", "category", "attribute_type", "value", "verdict"},
                                             {id, category, type, value, verdict}}));
    return succeed("label out sheet.csv --by first");
  }

  std::string exported(const std::string& out) const {
    succeed(fmt::format("export {} --format csv --to export.csv --force", out));
    return read_file(at("export.csv"));
  }

  /// All that a folder shows, by name, but for the marks of what is new.
  std::map<std::string, std::string> shown(const std::string& out) const {
    std::map<std::string, std::string> texts{
        {"export", exported(out)}, {"search", succeed("search " + out + " --format json --limit 0").out}};
    for (const char* name : {"mentions.csv", "attributes.csv", "report.html"})
      texts[name] = read_file(at(out) / name);
    for (const ReportFormat& format : report_formats()) {
      for (const Row& row : read_table(at(out) / format.file_name, format.header).rows)
        texts[std::string(format.file_name)] += csv_line(std::span(row.cells).first(row.cells.size() - 1));
    }
    return texts;
  }

  /// Compares `out` with a new folder that is given its answers, and these months' listings and taxonomy.
  void expect_as_fresh(const Months& listings, const Months& taxonomy) const {
    auto texts = shown("out");
    for (const char* name : {"fresh", "backup.csv"}) remove_all(at(name));
    succeed("answers out --backup backup.csv");
    succeed("answers fresh --restore backup.csv");
    write_listings("listings.csv", listings);
    write_taxonomy("taxonomy.csv", taxonomy);
    start("fresh", "listings.csv", "taxonomy.csv");
    for (const auto& [name, text] : shown("fresh")) EXPECT_TRUE(texts[name] == text) << name << " differs";
  }
};

}  // namespace facetry

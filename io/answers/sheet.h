#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "catalog/answer.h"
#include "facetry/input.h"

namespace facetry {

struct Sheet {
  std::vector<Question> questions;  ///< The questions, grouped by category.
  std::string reviewer;
  std::map<std::string, std::vector<std::string>> types;  ///< Each category's types, for the drop-downs.
};

/// Writes CSV if the path ends in `.csv`, and otherwise xlsx. Throws InputError if the file exists.
void write_sheet(const Sheet& sheet, const std::filesystem::path& path);

/// A row in which a reviewer typed something. A spreadsheet may have altered the cells that show the
/// question.
struct FilledRow {
  int number = 0;
  std::string id;
  std::string category;
  std::string attribute_type = {};
  std::string value = {};
  std::optional<std::string> variants = {};
  std::string reviewer = {};
  std::string verdict = {};
  Reply reply = {};              ///< The reply without its verdict.
  std::string known_value = {};  ///< Set only in a row of the report of synonyms.
  std::string example = {};
};

/// Reads a round's sheet, or a report to which a `verdict` column was added. Throws InputError.
std::vector<FilledRow> read_sheet(const TableInput& input, const Encoding& encoding = {});

/// Whether a cell looks like a date, a time, a power of ten or an error that a spreadsheet made from typed
/// text: `10-Jan`, `01:12`, `1.00E+05`, `#NAME?`.
bool looks_converted(std::string_view cell);

/// Whether a wrong encoding may have turned `original` into `cell`.
bool may_be_misencoded(std::string_view cell, std::string_view original);

/// Whether opening and saving a file in a spreadsheet may have turned `original` into `cell`.
bool may_be_spoilt(std::string_view cell, std::string_view original);

}  // namespace facetry

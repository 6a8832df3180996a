#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "catalog/answer.h"
#include "catalog/encoding.h"

namespace facetry {

struct Sheet {
  std::vector<Question> questions;  ///< Each category's together.
  std::string reviewer;
  std::map<std::string, std::vector<std::string>> types;  ///< By category, for the drop-downs.
};

/// CSV if it is so named, and otherwise xlsx. Throws InputError if the file exists.
void write_sheet(const Sheet& sheet, const std::filesystem::path& path);

/// A row in which something was typed. The cells of the question may have been spoilt.
struct FilledRow {
  int number = 0;
  std::string id;
  std::string category;
  std::string attribute_type = {};
  std::string value = {};
  std::optional<std::string> variants = {};
  std::string reviewer = {};
  std::string verdict = {};
  Reply reply = {};              ///< All but its verdict.
  std::string known_value = {};  ///< In a row of the report of synonyms.
  std::string example = {};
};

/// Reads a round's sheet, or a report to which a `verdict` column was added. Throws InputError.
std::vector<FilledRow> read_sheet(const std::filesystem::path& path, const Encoding& encoding = {});

/// Whether it is a date, a time, a power of ten or an error, as a spreadsheet makes them of what people type:
/// `10-Jan`, `01:12`, `1.00E+05`, `#NAME?`.
bool looks_converted(std::string_view cell);

/// Whether a wrong encoding may have made `cell` of `original`.
bool may_be_misencoded(std::string_view cell, std::string_view original);

/// Whether a spreadsheet that opened and saved `original` may have left `cell`.
bool may_be_spoilt(std::string_view cell, std::string_view original);

}  // namespace facetry

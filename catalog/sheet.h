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
  Reply reply = {};  ///< All but its verdict.
};

/// Reads a round's sheet, or a report to which a `verdict` column was added. Throws InputError.
std::vector<FilledRow> read_sheet(const std::filesystem::path& path, const Encoding& encoding = {});

/// Whether a spreadsheet may have made this of a fraction or a range: `10-Jan`, `01/10/2027`.
bool looks_like_date(std::string_view cell);

/// Whether a spreadsheet that opened and saved `original` may have left `cell`.
bool may_be_spoilt(std::string_view cell, std::string_view original);

}  // namespace facetry

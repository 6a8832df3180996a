#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "tagging/category_model.h"

// A file is a line of JSON, and then MessagePack in a Zstandard frame. The readers throw InputError.
namespace facetry::tagging {

inline constexpr int kTaggerFormat = 1;

/// What a model was learnt from.
struct ModelHeader {
  int format = kTaggerFormat;
  std::string category;
  std::vector<std::string> types;
  std::string lesson;  ///< The digest of all that it was learnt from.
  std::size_t listings = 0;
  std::string vectors;  ///< Their fingerprint, or empty.
};

void save_model(const std::filesystem::path& path, const ModelHeader& header, const CategoryModel& model);

ModelHeader read_model_header(const std::filesystem::path& path);

CategoryModel read_model(const std::filesystem::path& path);

/// The names of the title parser's files in the program's `share/facetry`.
inline constexpr std::string_view kParserWithVectors = "title_parser.model";
inline constexpr std::string_view kPlainParser = "plain_title_parser.model";

/// The one that was trained with the vectors of this fingerprint, or else without any.
Crf shipped_title_parser(const std::string& vectors);

}  // namespace facetry::tagging

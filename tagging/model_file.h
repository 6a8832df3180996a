#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "tagging/category_model.h"

// A model file is a line of JSON, and then MessagePack in a Zstandard frame. The readers throw InputError.
namespace facetry {

inline constexpr int kTaggerFormat = 1;

/// What a model was learnt from.
struct ModelHeader {
  int format = kTaggerFormat;
  std::string category;
  std::vector<std::string> types;
  std::string input_digest;  ///< The digest of the supervision, listings and program.
  std::size_t listings = 0;
  std::string vectors;  ///< The fingerprint of the word vectors, or empty without any.
};

void save_model(const std::filesystem::path& path, const ModelHeader& header, const CategoryModel& model);

ModelHeader read_model_header(const std::filesystem::path& path);

CategoryModel read_model(const std::filesystem::path& path);

/// The names of the title parser's files in the program's `share/facetry`.
inline constexpr std::string_view kParserWithVectors = "title_parser.model";
inline constexpr std::string_view kPlainParser = "plain_title_parser.model";

/// Returns the title parser that was trained with the vectors of this fingerprint, or else the one that was
/// trained without vectors.
Crf shipped_title_parser(const std::string& vectors);

}  // namespace facetry

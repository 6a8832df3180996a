#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include "base/installation.h"
#include "discovery/linking/link_model.h"
#include "encoder/span_encoder.h"
#include "vectors/lexicon.h"

namespace facetry {

class TypeIndex;

/// What every category's job reads and none changes.
struct Resources {
  Lexicon lexicon;
  LinkModel model;
  /// The encoder is null without its pretrained tables, or if the link model was fitted without it.
  std::shared_ptr<const SpanEncoder> encoder = {};
  std::shared_ptr<const TypeIndex> type_index = {};  ///< Suggests names for new types. It may be null.
  std::string digest = {};                           ///< Identifies the models and the program itself.
};

struct ResourcePaths {
  std::filesystem::path link_model;
  std::optional<std::filesystem::path> pretrained = {};
};

inline std::filesystem::path shipped_link_model() { return shipped_file("link_model.json"); }
inline std::filesystem::path shipped_span_encoder() { return shipped_file("span_encoder.model"); }

/// Returns the shipped span encoder, or null if its pretrained tables have not been fetched.
std::shared_ptr<const SpanEncoder> load_span_encoder();

/// Throws InputError if the link model or the pretrained vectors cannot be read.
Resources load_resources(const ResourcePaths& paths);

}  // namespace facetry

#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include "base/installation.h"
#include "discovery/linking/link_model.h"
#include "vectors/lexicon.h"

namespace facetry {

class TypeIndex;

/// What every category's job reads and none changes.
struct Resources {
  Lexicon lexicon;
  LinkModel model;
  std::shared_ptr<const TypeIndex> type_index = {};  ///< Suggests names for new types. It may be null.
  std::string digest = {};                           ///< Identifies the models and the program itself.
};

struct ResourcePaths {
  std::filesystem::path link_model;
  std::optional<std::filesystem::path> pretrained = {};
};

inline std::filesystem::path shipped_link_model() { return shipped_file("link_model.json"); }

/// Throws InputError if the link model or the pretrained vectors cannot be read.
Resources load_resources(const ResourcePaths& paths);

}  // namespace facetry

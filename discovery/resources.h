#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include "catalog/installation.h"
#include "discovery/link_model.h"
#include "keywords/wordnet.h"
#include "vectors/pretrained.h"

namespace facetry {

class TypeIndex;

/// What is known of words before any listing is read.
struct Lexicon {
  WordNet wordnet;
  std::shared_ptr<const PretrainedVectors> pretrained;  ///< The job works without.

  /// Without pretrained vectors, a table of zeros.
  [[nodiscard]] WordTable look_up(std::span<const std::string> words) const;
};

/// What every category's job reads and none changes.
struct Resources {
  Lexicon lexicon;
  LinkModel model;
  std::shared_ptr<const TypeIndex> type_index = {};  ///< Lends names to new types. The job works without.
  std::string digest = {};                           ///< Of the models and of the program itself.
};

struct ResourcePaths {
  std::filesystem::path link_model;
  std::optional<std::filesystem::path> pretrained = {};
};

inline std::filesystem::path shipped_link_model() { return shipped_file("link_model.json"); }
/// The model that tools/fetch-model has left in the user's cache, if it has.
std::optional<std::filesystem::path> fetched_vectors();

/// Differs between any two builds of facetry, so that none reuses what another has derived.
const std::string& program_digest();

/// Throw InputError.
Lexicon load_lexicon(const std::optional<std::filesystem::path>& pretrained);
Resources load_resources(const ResourcePaths& paths);

}  // namespace facetry

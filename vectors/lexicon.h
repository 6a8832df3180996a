#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include "keywords/words/wordnet.h"
#include "vectors/pretrained.h"

namespace facetry {

/// What is known of words before any listing is read.
struct Lexicon {
  WordNet wordnet;
  std::shared_ptr<const PretrainedVectors> pretrained;  ///< Null if there is no pretrained model.

  /// Looks the words up in the pretrained vectors, or returns a table of zeros if there are none.
  [[nodiscard]] WordTable look_up(std::span<const std::string> words) const;
};

/// Where tools/fetch-model has left each pretrained model in the user's cache, if it has.
std::optional<std::filesystem::path> fetched_vectors();
std::optional<std::filesystem::path> fetched_multilingual_vectors();

/// Throws InputError if WordNet or the pretrained vectors cannot be read.
Lexicon load_lexicon(const std::optional<std::filesystem::path>& pretrained);

}  // namespace facetry

#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "base/mapped_file.h"

namespace facetry {

enum class PartOfSpeech : std::uint8_t { noun, verb, adjective, adverb };

inline constexpr std::array kPartsOfSpeech{PartOfSpeech::noun, PartOfSpeech::verb, PartOfSpeech::adjective,
                                           PartOfSpeech::adverb};

struct SynsetId {
  PartOfSpeech part = PartOfSpeech::noun;
  std::uint32_t offset = 0;

  auto operator<=>(const SynsetId&) const = default;
};

struct Synset {
  std::vector<std::string> lemmas;  ///< The synonyms, with spaces between their words.
  /// The synset's hypernyms. For an adjective, these are the adjective that it is similar to or the attribute
  /// that it describes.
  std::vector<SynsetId> broader;
};

/// Princeton's WordNet 3, read in place from its database files (see wndb(5)).
class WordNet {
 public:
  explicit WordNet(const std::filesystem::path& folder = default_folder());

  /// Returns the folder in which the build found the database.
  static std::filesystem::path default_folder();

  /// Returns the senses of a lower-case lemma, commonest first.
  [[nodiscard]] std::vector<SynsetId> senses(std::string_view lemma, PartOfSpeech part) const;
  [[nodiscard]] bool knows(std::string_view lemma) const;
  [[nodiscard]] Synset synset(SynsetId id) const;

  /// Returns the synset and all that are broader, nearest first.
  [[nodiscard]] std::vector<SynsetId> ancestry(SynsetId id) const;

 private:
  struct Files {
    MappedFile index;
    MappedFile data;
  };
  std::vector<Files> files_;  ///< By part of speech.
};

}  // namespace facetry

#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace facetry {

/// Each is a file of that name in a language's folder under data/lang, whose README describes them.
enum class WordList : std::uint8_t {
  connectors,
  particles,
  fit_cues,
  extra_cues,
  common_words,
  brand_types,
  unit_names,
  negations,
  negating_endings,
  opposites,
  selling_talk,
  praise,
  sale_words,
  condition,
  accessories,
  devices,
  vague_nouns,
  editions,
  sides,
  type_aliases,
};

/// The languages whose word lists apply to some text. An entry that is not ASCII, such as `für`, cannot be
/// mistaken for another language's word, and so applies to any text.
class Languages {
 public:
  static Languages all() { return Languages(~Mask()); }

  /// Those in which a fair part of the texts is written. English is assumed where the texts show little.
  static Languages of(std::span<const std::string_view> texts);

  /// Whether a list holds the word, which is as `fold_keeping_accents` gives it.
  [[nodiscard]] bool lists(WordList list, std::string_view word) const;

  /// A list's entries, as `fold` gives them.
  [[nodiscard]] std::vector<std::string_view> entries(WordList list) const;

 private:
  using Mask = std::uint64_t;  ///< A bit for each language.

  explicit Languages(Mask mask) : mask_(mask) {}

  Mask mask_;
};

}  // namespace facetry

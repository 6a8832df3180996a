#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "keywords/vocabulary.h"
#include "keywords/wordnet.h"

namespace facetry {

/// How two phrases might be spellings of one thing, going by their form alone. The surest come first.
enum class Relation : std::uint8_t {
  same_key,       ///< `16 oz` and `16 Ounce`, `t-shirt` and `tshirts`.
  same_quantity,  ///< `1:10` and `1/10`, `1.77 m` and `177 cm`, `2 pack` and `pack of 2`.
  inflection,     ///< `striped` and `stripes`.
  misspelling,    ///< `burgundy` and `burgandy`.
  abbreviation,   ///< `blk` and `black`, `XL` and `extra large`, `st steel` and `stainless steel`.
  same_meaning,   ///< `infant` and `baby`.
};

/// A phrase, prepared so that comparing it with many others is cheap. The vocabulary must outlive it, and
/// must not grow.
struct Wording {
  Wording(std::span<const WordId> phrase, const Vocabulary& vocabulary, const WordNet& wordnet);

  std::vector<const Word*> words;
  std::string key;
  std::string quantity;            ///< In base units. Empty if it has no number.
  std::string stem;                ///< Without its words' endings.
  bool is_inflected = false;       ///< `cap` and `cape` share a stem, but neither is a form of the other.
  std::vector<SynsetId> meanings;  ///< Its commonest sense as a noun and as an adjective.
};

/// The same whichever comes first. Phrases that differ in a quantity, a sign, a code or an added word have
/// none, nor have contraries.
std::optional<Relation> relate(const Wording& a, const Wording& b);

/// Two words share one of these if they are inflections, the same number or one slip of the finger apart.
std::vector<std::string> lookup_keys(const Word& word);

}  // namespace facetry

#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "keywords/words/vocabulary.h"
#include "keywords/words/wordnet.h"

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
/// must not grow meanwhile.
struct Wording {
  Wording(std::span<const WordId> phrase, const Vocabulary& vocabulary, const WordNet& wordnet);

  std::vector<const Word*> words;
  std::string key;
  std::string quantity;            ///< The `quantity_key`, which is empty without a number.
  std::string stem;                ///< The words without their endings.
  bool is_inflected = false;       ///< `cap` and `cape` share a stem, but neither is a form of the other.
  std::vector<SynsetId> meanings;  ///< Its commonest sense as a noun and as an adjective.
};

/// Returns how two phrases are related, whichever comes first. Contraries are unrelated, and so are phrases
/// that differ in a quantity, a sign, a code or an added word.
std::optional<Relation> relate(const Wording& a, const Wording& b);

/// Returns keys for an index. Two words share a key if they are inflections of one word, are the same number,
/// or are one typing error apart.
std::vector<std::string> lookup_keys(const Word& word);

}  // namespace facetry

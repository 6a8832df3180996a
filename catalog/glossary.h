#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace facetry {

/// How a term came by a type.
enum class Standing : std::uint8_t { known, proposed, synonym, in_new_type };

/// A term as a value of one type. An ambiguous term has several.
struct TermSense {
  Standing standing = Standing::known;
  std::string type;  ///< For a new type, its number in the report and any name.
  float score = 1;
  int listings = 0;
  std::string example = {};  ///< Only where it tells senses apart.
};

struct TermLink {
  int term = 0;      ///< Its place in the glossary.
  float weight = 0;  ///< From 0 to 1.
};

struct Term {
  std::string text;
  int listings = 0;
  std::vector<TermSense> senses = {};
  std::vector<TermLink> alike = {};  ///< The terms that could stand in its place, nearest first.
  /// The terms that stand beside it more than chance would have it, by the share of its listings.
  std::vector<TermLink> companions = {};
};

/// What a category's job learnt of its phrases, in a form that needs no listings.
using Glossary = std::vector<Term>;

}  // namespace facetry

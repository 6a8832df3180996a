#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace facetry {

/// The text is UTF-8 without markup. A line break stands wherever the markup kept two things apart.
struct Listing {
  std::string id;  ///< Its own, or else its file and row: `feed.csv:17`.
  std::string title;
  std::string description;
  std::string price = {};  ///< As it was written.
  std::string seller = {};
  std::string brand = {};  ///< From a column of its own.
};

struct KnownValue {
  std::string text;
  std::vector<std::string> synonyms;
  std::string id = {};  ///< The team's own, if it has one.

  bool operator==(const KnownValue&) const = default;
};

/// What a type takes.
enum class Policy : std::uint8_t {
  open,
  closed,   ///< Only synonyms.
  numeric,  ///< Patterns, such as a number and "MP".
  ignored,  ///< Nothing.
};

inline constexpr std::array<std::string_view, 4> kPolicyNames{"open", "closed", "numeric", "ignored"};

struct AttributeType {
  std::string name;
  std::vector<KnownValue> values;
  Policy policy = Policy::open;
  std::string id = {};
};

/// What people's answers say of a phrase in one category.
struct Decision {
  enum class Kind : std::uint8_t { value, not_value, synonym, not_synonym, pattern, disputed };

  Kind kind = Kind::value;
  std::string type;                    ///< Empty for a phrase that is no value of any type.
  std::string wording;                 ///< For a synonym, that of its value.
  std::vector<std::string> spellings;  ///< The first is the one that was asked about.
  bool is_inherited = false;           ///< It was asked in another category.
  std::int64_t answer = 0;             ///< The number of the one that it follows from.
};

/// The input of one category's job.
struct Category {
  std::string name;  ///< As the listings spell it.
  std::vector<Listing> listings;
  std::vector<AttributeType> types;  ///< Its own and those that it inherits, with all that was accepted.
  std::vector<Decision> decisions = {};
};

}  // namespace facetry

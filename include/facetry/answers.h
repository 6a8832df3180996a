#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// The questions that people are asked, and their answers.
namespace facetry {

enum class QuestionKind : std::uint8_t {
  value,    ///< Is the phrase a value of a known type?
  member,   ///< Is the phrase a value of a proposed type?
  synonym,  ///< Is the phrase another spelling of a known value?
  pattern,  ///< Is every phrase of this form a value of that type?
};

/// These names are stored with people's answers, so they must never change.
inline constexpr std::array<std::string_view, 4> kQuestionKindNames{"value", "member", "synonym", "pattern"};
inline constexpr std::array<std::string_view, 3> kVerdictNames{"yes", "no", "skip"};

/// A question about a phrase, with everything that the reviewer is shown.
struct Question {
  std::string id;
  QuestionKind kind = QuestionKind::value;
  std::string category;
  std::string attribute_type;  ///< For a `member` question, this is the proposed type's suggested name.
  std::string value;
  /// The phrase's spellings or, for a `pattern` question, the values that match it.
  std::vector<std::string> variants = {};
  std::string known_value = {};  ///< The known value that a `synonym` question asks about.
  int listings = 0;
  std::string example = {};
};

/// A reviewer's verdict on a question, with any corrections.
struct Reply {
  enum class Verdict : std::uint8_t { yes, no, skip };

  Verdict verdict = Verdict::yes;  ///< Any correction makes the verdict yes.
  std::string correct_type = {};
  std::string correct_value = {};
  std::string same_as = {};
  std::string applies_to = {};
  std::string note = {};

  bool operator==(const Reply&) const = default;
};

/// Whether the user's own taxonomy has taken in an accepted value, or has since removed it.
enum class Adoption : std::uint8_t { pending, adopted, removed };

inline constexpr std::array<std::string_view, 3> kAdoptionNames{"", "adopted", "removed"};

struct Answer {
  Question question;
  Reply reply;
  std::string by;
  std::string sheet;
  bool adds_type = false;  ///< Whether the taxonomy lacked the answer's type when it was given.
  bool settles = false;    ///< Whether the answer overrules all earlier ones on the same matter.
  std::int64_t number = 0;
  std::string at = {};           ///< The time of the answer, in ISO 8601 and UTC.
  std::string undone_at = {};    ///< The time at which the answer was undone, or empty if it was not.
  std::string exported_at = {};  ///< Only earlier versions of facetry set this time.
  Adoption adoption = Adoption::pending;

  /// The category or subtree to which the answer applies.
  [[nodiscard]] const std::string& scope() const {
    return reply.applies_to.empty() ? question.category : reply.applies_to;
  }
  [[nodiscard]] const std::string& type() const {
    return reply.correct_type.empty() ? question.attribute_type : reply.correct_type;
  }
  [[nodiscard]] const std::string& wording() const {
    return reply.correct_value.empty() ? question.value : reply.correct_value;
  }
  /// Returns the value of which the answer makes the phrase a synonym, or an empty text if there is none.
  [[nodiscard]] std::string_view synonym_of() const;
};

/// What the answer says, in words: `"Ash" is a value of Colour`.
std::string describe(const Answer& answer);

/// Answers by different people that cannot all hold, oldest first.
using Conflict = std::vector<Answer>;

/// An answer, and a later one by the same person that contradicts it.
struct Overturning {
  Answer earlier;
  Answer later;
};

/// An answer that has no effect, because what it names is gone.
struct Unmatched {
  Answer answer;
  std::string reason;
};

/// Renames a category and its subtree or, if `type` is given, that type within the subtree.
struct Renaming {
  std::string category;
  std::string type;
  std::string new_name;

  bool operator==(const Renaming&) const = default;
};

}  // namespace facetry

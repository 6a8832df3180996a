#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace facetry {

enum class QuestionKind : std::uint8_t {
  value,    ///< Is this a value of that type?
  member,   ///< Is it one of a proposed type?
  synonym,  ///< Is it another spelling of that value?
  pattern,  ///< Is every phrase of this form a value of that type?
};

/// Stored with people's answers, so these never change.
inline constexpr std::array<std::string_view, 4> kQuestionKindNames{"value", "member", "synonym", "pattern"};
inline constexpr std::array<std::string_view, 3> kVerdictNames{"yes", "no", "skip"};

/// All that a person is shown.
struct Question {
  std::string id;
  QuestionKind kind = QuestionKind::value;
  std::string category;
  std::string attribute_type;  ///< For a member, the suggested name.
  std::string value;
  std::vector<std::string> variants = {};  ///< For a pattern, the values that have it.
  std::string known_value = {};            ///< For a synonym.
  int listings = 0;
  std::string example = {};
};

/// The same from run to run. `key` is the phrase's, and a member has no `type`.
std::string question_id(QuestionKind kind, std::string_view category, std::string_view type,
                        std::string_view key);

/// The question in words.
std::string ask(const Question& question);

/// What a person said.
struct Reply {
  enum class Verdict : std::uint8_t { yes, no, skip };

  Verdict verdict = Verdict::yes;  ///< Yes, if there is any correction.
  std::string correct_type = {};
  std::string correct_value = {};
  std::string same_as = {};
  std::string applies_to = {};
  std::string note = {};

  bool operator==(const Reply&) const = default;
};

/// What the team's own taxonomy has made of an accepted value.
enum class Adoption : std::uint8_t { pending, adopted, removed };

inline constexpr std::array<std::string_view, 3> kAdoptionNames{"", "adopted", "removed"};

struct Answer {
  Question question;
  Reply reply;
  std::string by;
  std::string sheet;
  bool adds_type = false;  ///< The taxonomy did not have its type then.
  bool settles = false;    ///< It overrules all earlier answers on the matter.
  std::int64_t number = 0;
  std::string at = {};           ///< In ISO 8601, UTC.
  std::string undone_at = {};    ///< Empty while it stands.
  std::string exported_at = {};  ///< Only earlier versions set it.
  Adoption adoption = Adoption::pending;

  /// The category or the subtree in which it holds.
  [[nodiscard]] const std::string& scope() const {
    return reply.applies_to.empty() ? question.category : reply.applies_to;
  }
  [[nodiscard]] const std::string& type() const {
    return reply.correct_type.empty() ? question.attribute_type : reply.correct_type;
  }
  [[nodiscard]] const std::string& wording() const {
    return reply.correct_value.empty() ? question.value : reply.correct_value;
  }
  /// The value of which it makes the phrase a synonym. Empty if it makes it a value of its own.
  [[nodiscard]] std::string_view synonym_of() const;
};

/// What the answer says, in words: `"Ash" is a value of Colour`.
std::string describe(const Answer& answer);

/// An answer as named texts, which is how `labels.db` and its backups hold it. The question's come first.
inline constexpr std::size_t kQuestionFields = 9;
inline constexpr auto kAnswerFields = std::to_array<std::string_view>(
    {"id",          "kind",        "category",  "attribute_type", "value",        "variants",
     "known_value", "listings",    "example",   "verdict",        "correct_type", "correct_value",
     "same_as",     "applies_to",  "note",      "adds_type",      "settles",      "person",
     "sheet",       "answered_at", "undone_at", "exported_at",    "adoption"});
using AnswerFields = std::array<std::string, kAnswerFields.size()>;

AnswerFields to_fields(const Answer& answer);
/// Throws std::invalid_argument.
Answer from_fields(const AnswerFields& fields);

}  // namespace facetry

#include "catalog/answer.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <span>
#include <stdexcept>

#include "base/digest.h"
#include "base/enums.h"
#include "base/text.h"
#include "catalog/category_path.h"

namespace facetry {
namespace {

constexpr std::array<std::string_view, 2> kFlagNames{"", "yes"};

template <typename Enum>
std::string name_in(std::span<const std::string_view> names, Enum value) {
  return std::string(names[static_cast<std::size_t>(value)]);
}

template <typename Enum>
Enum named_in(std::span<const std::string_view> names, std::string_view name) {
  if (const std::optional<Enum> value = enum_named<Enum>(names, name)) return *value;
  throw std::invalid_argument(fmt::format(R"("{}" is none of "{}")", name, fmt::join(names, "\", \"")));
}

}  // namespace

std::string question_id(QuestionKind kind, std::string_view category, std::string_view type,
                        std::string_view key) {
  const char letter = std::string_view("vtsp")[static_cast<std::size_t>(kind)];
  // The underscore keeps a spreadsheet from reading the id as a number or a cell reference.
  return fmt::format(
      "{}_{:.16}", letter,
      sha256(fmt::format("{}\n{}\n{}\n{}", letter, CategoryPath(category).key(), comparable(type), key)));
}

std::string ask(const Question& question) {
  switch (question.kind) {
    case QuestionKind::member:
      return "A value of this new type? No means of no type at all.";
    case QuestionKind::synonym:
      return fmt::format("The same as \"{}\"?", question.known_value);
    case QuestionKind::pattern:
      return "Is every phrase of this form a value?";
    default:
      return "A value of this type?";
  }
}

std::string_view Answer::synonym_of() const {
  if (!reply.same_as.empty()) return reply.same_as;
  return reply.correct_type.empty() && reply.correct_value.empty() ? question.known_value
                                                                   : std::string_view();
}

std::string describe(const Answer& answer) {
  const std::string& value = answer.question.value;
  if (answer.reply.verdict == Reply::Verdict::skip) return fmt::format("\"{}\" was skipped", value);
  if (answer.reply.verdict == Reply::Verdict::no && answer.question.kind == QuestionKind::member)
    return fmt::format("\"{}\" is not a value of any type", value);
  const std::string_view verb = answer.reply.verdict == Reply::Verdict::yes ? "is" : "is not";
  if (!answer.synonym_of().empty())
    return fmt::format(R"("{}" {} the same as "{}" of {})", value, verb, answer.synonym_of(), answer.type());
  return fmt::format("\"{}\" {} a {} of {}{}", value, verb,
                     answer.question.kind == QuestionKind::pattern ? "pattern" : "value", answer.type(),
                     answer.wording() == value ? "" : fmt::format(", worded \"{}\"", answer.wording()));
}

AnswerFields to_fields(const Answer& answer) {
  const auto& [id, kind, category, type, value, variants, known_value, listings, example] = answer.question;
  const auto& [verdict, correct_type, correct_value, same_as, applies_to, note] = answer.reply;
  return {id,
          name_in(kQuestionKindNames, kind),
          category,
          type,
          value,
          join_list(variants),
          known_value,
          std::to_string(listings),
          example,
          name_in(kVerdictNames, verdict),
          correct_type,
          correct_value,
          same_as,
          applies_to,
          note,
          name_in(kFlagNames, answer.adds_type),
          name_in(kFlagNames, answer.settles),
          answer.by,
          answer.sheet,
          answer.at,
          answer.undone_at,
          answer.exported_at,
          name_in(kAdoptionNames, answer.adoption)};
}

Answer from_fields(const AnswerFields& fields) {
  const auto& [id, kind, category, type, value, variants, known_value, listings, example, verdict,
               correct_type, correct_value, same_as, applies_to, note, adds_type, settles, by, sheet, at,
               undone_at, exported_at, adoption] = fields;
  return {.question = {id, named_in<QuestionKind>(kQuestionKindNames, kind), category, type, value,
                       split(variants, '|'), known_value, std::atoi(listings.c_str()), example},
          .reply = {named_in<Reply::Verdict>(kVerdictNames, verdict), correct_type, correct_value, same_as,
                    applies_to, note},
          .by = by,
          .sheet = sheet,
          .adds_type = named_in<bool>(kFlagNames, adds_type),
          .settles = named_in<bool>(kFlagNames, settles),
          .at = at,
          .undone_at = undone_at,
          .exported_at = exported_at,
          .adoption = named_in<Adoption>(kAdoptionNames, adoption)};
}

}  // namespace facetry

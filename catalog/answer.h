#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "facetry/answers.h"

namespace facetry {

/// Returns a question's id, which is the same in every run. `key` is the key of its phrase. For a member of a
/// new type, `type` is empty.
std::string question_id(QuestionKind kind, std::string_view category, std::string_view type,
                        std::string_view key);

/// Returns the question as a sentence for a person.
std::string ask(const Question& question);

/// `labels.db` and its backups hold an answer as the named texts below. The first kQuestionFields describe
/// its question.
inline constexpr std::size_t kQuestionFields = 9;
inline constexpr auto kAnswerFields = std::to_array<std::string_view>(
    {"id",          "kind",        "category",  "attribute_type", "value",        "variants",
     "known_value", "listings",    "example",   "verdict",        "correct_type", "correct_value",
     "same_as",     "applies_to",  "note",      "adds_type",      "settles",      "person",
     "sheet",       "answered_at", "undone_at", "exported_at",    "adoption"});
using AnswerFields = std::array<std::string, kAnswerFields.size()>;

AnswerFields to_fields(const Answer& answer);
/// Throws std::invalid_argument if a field holds an unknown name, such as a misspelt verdict.
Answer from_fields(const AnswerFields& fields);

}  // namespace facetry

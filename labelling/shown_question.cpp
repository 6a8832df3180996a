#include "labelling/shown_question.h"

#include <fmt/format.h>

#include <algorithm>

#include "catalog/text.h"

namespace facetry {

Question shown_question(const FilledRow& row, std::span<const Question> asked,
                        std::span<const Renaming> renamings, Vocabulary& vocabulary) {
  if (asked.empty()) {
    throw RowError(
        row.id.empty()
            ? "it has no id. Only rows that facetry wrote can be answered."
            : fmt::format(
                  "this project has no question \"{}\". Check the folder, and leave the id column as it was.",
                  row.id));
  }
  const auto exact = std::ranges::find(asked, row.value, &Question::value);
  Question question = exact == asked.end() ? asked.front() : *exact;

  const auto is_intact = [](const std::string& cell, const std::string& original) {
    return cell.empty() || comparable(cell) == comparable(original) || may_be_spoilt(cell, original);
  };
  const auto is_this_phrase = [&](const std::string& text) {
    return vocabulary.key_of(text) == vocabulary.key_of(row.value);
  };
  if (!is_intact(row.value, question.value) && !is_this_phrase(question.value) &&
      std::ranges::none_of(question.variants, is_this_phrase)) {
    throw RowError(fmt::format(
        R"(its id is that of "{}", but its value is "{}". Put a new wording in correct_value, and sort whole rows only.)",
        question.value, row.value));
  }
  if (question.kind == QuestionKind::member) {
    // The suggested name changes from run to run, and may be typed over.
    const bool is_spoilt = may_be_spoilt(row.attribute_type, question.attribute_type) &&
                           row.attribute_type != question.attribute_type;
    if (!row.attribute_type.empty() && !is_spoilt) question.attribute_type = row.attribute_type;
  } else if (row.reply.correct_type.empty() && !is_intact(row.attribute_type, question.attribute_type) &&
             comparable(present_type(row.attribute_type, renamings)) != comparable(question.attribute_type)) {
    throw RowError(
        fmt::format(R"(it asked about {}, but its attribute_type is "{}". Put another type in correct_type.)",
                    question.attribute_type, row.attribute_type));
  }

  if (row.variants &&
      (row.variants->empty() || !may_be_spoilt(*row.variants, join_list(question.variants)))) {
    const std::vector<std::string> shown = split(*row.variants, '|');
    std::erase_if(question.variants,
                  [&](const std::string& text) { return std::ranges::count(shown, text) == 0; });
  }
  return question;
}

}  // namespace facetry

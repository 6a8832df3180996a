#include "labelling/shown_question.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/text.h"

namespace facetry {
namespace {

/// Returns the question's variants that the reviewer has left in the cell.
std::vector<std::string> variants_kept(const std::string& cell, const Question& question) {
  const std::vector<std::string>& asked = question.variants;
  std::set<std::string> kept;
  for (const std::string& text : split(cell, '|')) {
    auto variant = std::ranges::find(asked, text);
    if (variant == asked.end())
      variant =
          std::ranges::find_if(asked, [&](const std::string& one) { return may_be_misencoded(text, one); });
    if (variant == asked.end() && asked.size() == 1 && may_be_spoilt(text, asked.front()))
      variant = asked.begin();
    if (variant != asked.end()) {
      kept.insert(*variant);
    } else if (!asked.empty() && (question.kind == QuestionKind::pattern || looks_converted(text))) {
      throw RowError(fmt::format(
          R"(variants has "{}", which is none of {}. Format the cell as text, and type those that are right with | between them.)",
          text, quoted_list(asked)));
    }
  }
  std::vector<std::string> in_order;
  std::ranges::copy_if(asked, std::back_inserter(in_order),
                       [&](const std::string& one) { return kept.contains(one); });
  return in_order;
}

/// Returns the texts that a row's id may have been made from. The example still holds the phrase if a
/// spreadsheet has altered it in the other cells.
std::vector<std::string> possible_phrases(const FilledRow& row) {
  constexpr std::size_t kMostTokens = 12;
  std::vector<std::string> texts = split(row.variants.value_or(""), '|');
  texts.insert(texts.begin(), row.value);
  const std::vector<Token> tokens = tokenize(row.example);
  for (std::size_t first = 0; first < tokens.size(); ++first) {
    for (std::size_t last = first; last < std::min(tokens.size(), first + kMostTokens); ++last)
      texts.push_back(row.example.substr(tokens[first].begin, tokens[last].end - tokens[first].begin));
  }
  return texts;
}

}  // namespace

std::optional<Question> question_in_cells(const FilledRow& row, std::span<const Renaming> renamings,
                                          Vocabulary& vocabulary) {
  for (const std::string& text : possible_phrases(row)) {
    for (const QuestionKind kind : {QuestionKind::value, QuestionKind::member, QuestionKind::synonym}) {
      const std::string type = kind == QuestionKind::member ? "" : row.attribute_type;
      if (question_id(kind, row.category, type, vocabulary.key_of(text)) != row.id) continue;
      if (kind == QuestionKind::synonym && (row.known_value.empty() || looks_converted(row.known_value)))
        return std::nullopt;
      Question question{row.id, kind, present_category(row.category, renamings), row.attribute_type, text};
      if (kind != QuestionKind::member) question.attribute_type = present_type(type, renamings);
      question.variants = split(row.variants.value_or(""), '|');
      std::erase_if(question.variants, looks_converted);
      question.known_value = row.known_value;
      question.example = row.example;
      return question;
    }
  }
  return std::nullopt;
}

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

  if (row.variants) question.variants = variants_kept(*row.variants, question);
  return question;
}

}  // namespace facetry

#include <fmt/chrono.h>

#include <algorithm>
#include <ctime>

#include "catalog/text.h"
#include "labelling/reply.h"
#include "project/intake.h"
#include "project/status.h"
#include "review/api.h"
#include "review/question_json.h"

namespace facetry {
namespace {

using nlohmann::json;

/// A day's answers count as one sheet.
std::string todays_sheet() { return fmt::format("page-{:%F}", fmt::gmtime(std::time(nullptr))); }

/// With `under_type`, a member of a proposed type is judged only as a value of that type.
Question question_in(const json& given, const Call& call) {
  Question question = given.at("question");
  question.category = call.category();
  if (const std::string type(trim(given.value("under_type", ""))); !type.empty()) {
    question.kind = QuestionKind::value;
    question.attribute_type = type;
    question.id = question_id(question.kind, question.category, type,
                              call.project->vocabulary().key_of(question.value));
  }
  return question;
}

json post_answers(const Call& call) {
  std::vector<Question> questions;
  std::vector<FilledRow> rows;
  for (const json& given : call.arguments.at("answers")) {
    const auto cell = [&](const char* name) { return std::string(trim(one_line(given.value(name, "")))); };
    // On the page, no spreadsheet has changed a correction, and none is there by mistake.
    const auto correction = [&](const char* name) {
      return (needs_apostrophe(cell(name)) ? "'" : "") + cell(name);
    };
    const Question& question = questions.emplace_back(question_in(given, call));
    rows.push_back({.number = static_cast<int>(questions.size()),
                    .id = question.id,
                    .category = question.category,
                    .value = question.value,
                    .verdict = cell("verdict"),
                    .reply = {.correct_type = correction("correct_type"),
                              .correct_value = correction("correct_value"),
                              .same_as = correction("same_as"),
                              .applies_to = cell("applies_to")}});
  }
  const IntakeOptions options{.sheet = todays_sheet(),
                              .by = call.person(),
                              .new_types = call.arguments.value("new_types", std::vector<std::string>()),
                              .may_come_again = false};
  json numbers = json::array();
  call.project->answers().atomically([&] {
    call.project->answers().ask(questions, "");
    for (const Answer& answer : take_answers(*call.project, rows, options).added)
      numbers.push_back(answer.number);
  });
  return {{"numbers", numbers}};
}

/// Only a person's own answers.
json post_undo(const Call& call) {
  const std::set<std::int64_t> numbers = call.arguments.at("numbers");
  std::vector<Answer> answers = call.project->answers_in(call.category());
  std::erase_if(answers, [&](const Answer& answer) {
    return !numbers.contains(answer.number) || comparable(answer.by) != comparable(call.person());
  });
  call.project->answers().undo(answers);
  return {{"undone", answers.size()}};
}

json post_settlement(const Call& call) {
  return {{"numbers", {settle_conflict(*call.project, call.arguments.at("number"), call.person()).number}}};
}

}  // namespace

const Handlers& writing_handlers() {
  static const Handlers handlers{{"answers", post_answers}, {"undo", post_undo}, {"settle", post_settlement}};
  return handlers;
}

}  // namespace facetry

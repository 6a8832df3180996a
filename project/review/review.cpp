#include <fmt/chrono.h>

#include <algorithm>
#include <ctime>

#include "base/text.h"
#include "facetry/review.h"
#include "labelling/reply.h"
#include "project/answers/intake.h"
#include "project/answers/round.h"
#include "project/answers/status.h"
#include "project/reports/html_report.h"
#include "project/review/drill_down.h"
#include "project/review/learner.h"
#include "project/review/leases.h"
#include "project/tags/tag_update.h"
#include "search/index_format.h"

namespace facetry {
namespace {

constexpr std::size_t kQueueLength = 12;

std::string typed_text(const std::string& text) { return std::string(trim(one_line(text))); }

std::string checked_category(const Project& project, const std::string& name) {
  if (!project.cache().has(name)) throw InputError(fmt::format("There is no category \"{}\".", name));
  return name;
}

std::string checked_person(const std::string& person) {
  std::string name = typed_text(person);
  if (name.empty()) throw InputError("Give your name, so that the history can say who answered.");
  return name;
}

/// A day's answers count as one sheet.
std::string todays_sheet() { return fmt::format("page-{:%F}", fmt::gmtime(std::time(nullptr))); }

Cards empty_cards(Project& project, const CategoryState& state) {
  return {{}, project.decide(state.name, state.types).types, parents_of(state.name)};
}

Question question_of(const CardAnswer& given, const std::string& category, Vocabulary& vocabulary) {
  Question question = given.question;
  question.category = category;
  if (const std::string type = typed_text(given.under_type); !type.empty()) {
    question.kind = QuestionKind::value;
    question.attribute_type = type;
    question.id = question_id(question.kind, category, type, vocabulary.key_of(question.value));
  }
  return question;
}

/// Turns a card's answer into a sheet's row, so that it gets the same checks. Corrections are escaped as in a
/// sheet, because reading a row unescapes them.
FilledRow row_of(const CardAnswer& given, const Question& question, int number) {
  const auto as_meant = [](const std::string& correction) {
    const std::string text = typed_text(correction);
    return needs_apostrophe(text) ? '\'' + text : text;
  };
  const Reply& corrections = given.corrections;
  return {.number = number,
          .id = question.id,
          .category = question.category,
          .value = question.value,
          .verdict = typed_text(given.verdict),
          .reply = {.correct_type = as_meant(corrections.correct_type),
                    .correct_value = as_meant(corrections.correct_value),
                    .same_as = as_meant(corrections.same_as),
                    .applies_to = typed_text(corrections.applies_to)}};
}

}  // namespace

/// Each call opens the project anew, and so sees what other commands have done.
struct Review::Parts {
  Parts(const std::filesystem::path& project, const RunOptions& run)
      : folder(project), threads(run.threads), learner(project, run) {}

  std::filesystem::path folder;
  int threads;
  Leases leases;
  Learner learner;
};

Review::Review(const std::filesystem::path& project, const RunOptions& run) {
  const Project opened(Project::existing(project));
  if (!exists(project / kIndexFile))
    std::ignore = opened.searched_in("");  // This throws if no category is searched.
  parts_ = std::make_unique<Parts>(project, run);
}

Review::~Review() = default;

LearningStatus Review::learning() const { return parts_->learner.status(); }

std::vector<std::string> Review::summaries() const {
  Project project(parts_->folder);
  std::vector<std::string> found;
  for (const auto& [path, category] : project.discovery_categories()) {
    if (project.cache().has(category.name)) found.push_back(page_of(project, category.name).summary);
  }
  return found;
}

CategoryPage Review::page(const std::string& category) const {
  Project project(parts_->folder);
  return page_of(project, checked_category(project, category));
}

SearchResult Review::catalogue(const CatalogueView& view) const {
  refresh_tags(parts_->folder, {parts_->threads});
  return drill_down(parts_->folder, view);
}

Cards Review::queue(const std::string& category, const std::string& person) {
  Project project(parts_->folder);
  const CategoryState state = project.cache().state(checked_category(project, category));
  const std::string name = checked_person(person);
  const auto choose = [&](std::vector<Question> held) {
    return next_questions(
        project, state,
        {.size = kQueueLength, .total = kQueueLength, .person = name, .withheld = std::move(held)});
  };
  Cards cards = empty_cards(project, state);
  for (Pick& pick : parts_->leases.take(state.name, name, Leases::Clock::now(), choose)) {
    for (std::string& example : pick.candidate.more_examples) example = one_line(example);
    cards.questions.push_back(std::move(pick.candidate));
  }
  return cards;
}

Cards Review::proposals(const std::string& category, const std::string& person) const {
  Project project(parts_->folder);
  const CategoryState state = project.cache().state(checked_category(project, category));
  std::set<std::string> answered_ids;
  std::vector<Question> dealt_with;
  for (Answer& answer : project.answers_in(state.name)) {
    const bool is_skip = answer.reply.verdict == Reply::Verdict::skip;
    if (!is_skip) answered_ids.insert(answer.question.id);
    if (!is_skip || comparable(answer.by) == comparable(checked_person(person)))
      dealt_with.push_back(std::move(answer.question));
  }
  const AskedSubjects subjects(dealt_with, project.vocabulary());
  Cards cards = empty_cards(project, state);
  for (CandidateQuestion& candidate : questions_of_rows(state)) {
    // A round asks about a phrase only once, but the table of values still offers it under another type.
    const Question& question = candidate.question;
    const bool is_done =
        question.kind == QuestionKind::member ? subjects.has(question) : answered_ids.contains(question.id);
    if (!is_done || candidate.status == Status::accepted || candidate.status == Status::conflict)
      cards.questions.push_back(std::move(candidate));
  }
  return cards;
}

std::vector<Conflict> Review::conflicts(const std::string& category) const {
  Project project(parts_->folder);
  const CategoryState state = project.cache().state(checked_category(project, category));
  return project.decide(state.name, state.types).conflicts;
}

std::vector<std::int64_t> Review::answer(const std::string& category, const std::string& person,
                                         const std::vector<CardAnswer>& answers,
                                         const std::vector<std::string>& new_types) {
  Project project(parts_->folder);
  std::vector<Question> questions;
  std::vector<FilledRow> rows;
  for (const CardAnswer& given : answers) {
    const Question& question =
        questions.emplace_back(question_of(given, checked_category(project, category), project.vocabulary()));
    rows.push_back(row_of(given, question, static_cast<int>(questions.size())));
  }
  const IntakeOptions options{
      .sheet = todays_sheet(), .by = checked_person(person), .new_types = new_types, .may_come_again = false};
  std::vector<std::int64_t> numbers;
  project.answers().atomically([&] {
    project.answers().ask(questions, "");
    for (const Answer& stored : take_answers(project, rows, options).added) numbers.push_back(stored.number);
  });
  parts_->learner.wake();
  return numbers;
}

std::size_t Review::undo(const std::string& category, const std::string& person,
                         const std::set<std::int64_t>& numbers) {
  Project project(parts_->folder);
  std::vector<Answer> answers = project.answers_in(checked_category(project, category));
  const std::string name = comparable(checked_person(person));
  std::erase_if(answers, [&](const Answer& one) {
    return !numbers.contains(one.number) || comparable(one.by) != name;
  });
  project.answers().undo(answers);
  parts_->learner.wake();
  return answers.size();
}

std::int64_t Review::settle(std::int64_t number, const std::string& person) {
  Project project(parts_->folder);
  const std::int64_t settlement = settle_conflict(project, number, checked_person(person)).number;
  parts_->learner.wake();
  return settlement;
}

}  // namespace facetry

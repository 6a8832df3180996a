#include <fmt/format.h>

#include <algorithm>
#include <ranges>

#include "catalog/input_error.h"
#include "catalog/report_rows.h"
#include "catalog/text.h"
#include "project/html_report.h"
#include "project/round.h"
#include "project/tag.h"
#include "review/api.h"
#include "review/catalogue.h"
#include "review/question_json.h"

namespace facetry {
namespace {

using nlohmann::json;

constexpr std::size_t kQueueLength = 12;
constexpr std::size_t kValuesOffered = 300;

/// What a correction can name.
json choices_in(Project& project, const CategoryState& state) {
  json types = json::array();
  for (const AttributeType& type : project.decide(state.name, state.types).types) {
    json values = json::array();
    for (const KnownValue& value : type.values | std::views::take(kValuesOffered))
      values.push_back(value.text);
    types.push_back({{"name", type.name}, {"values", values}});
  }
  return {{"types", types}, {"parents", parents_of(state.name)}};
}

json get_categories(const Call& call) {
  json summaries = json::array();
  for (const auto& [path, category] : call.project->searched()) {
    if (call.project->cache().has(category.name))
      summaries.push_back(json::parse(page_of(*call.project, category.name).summary));
  }
  return {{"categories", summaries}};
}

json get_catalogue(const Call& call) {
  refresh_tags(call.project->folder(), {call.threads});
  return catalogue_page(call.project->folder(), call.arguments);
}

json get_overview(const Call& call) {
  const CategoryPage page = page_of(*call.project, call.category());
  return {{"summary", json::parse(page.summary)}, {"overview", page.overview}};
}

json get_queue(const Call& call) {
  const CategoryState state = call.project->cache().state(call.category());
  const auto choose = [&](std::vector<Question> held) {
    return next_questions(
        *call.project, state,
        {.size = kQueueLength, .total = kQueueLength, .person = call.person(), .withheld = std::move(held)});
  };
  json reply = choices_in(*call.project, state);
  json& cards = reply["cards"] = json::array();
  for (const Pick& pick : call.leases->take(state.name, call.person(), Leases::Clock::now(), choose)) {
    json& examples = cards.emplace_back(card_of(pick.prospect))["more_examples"] = json::array();
    for (const std::string& text : pick.prospect.more_examples) examples.push_back(one_line(text));
  }
  return reply;
}

/// The rows of the reports, less those that have been answered since they were written.
json get_proposals(const Call& call) {
  const CategoryState state = call.project->cache().state(call.category());
  Vocabulary& vocabulary = call.project->vocabulary();
  std::set<std::string> answered_ids;
  std::set<std::string> answered_phrases;
  for (const Answer& answer : call.project->answers_in(state.name)) {
    const bool is_skip = answer.reply.verdict == Reply::Verdict::skip;
    if (!is_skip) answered_ids.insert(answer.question.id);
    if (!is_skip || comparable(answer.by) == comparable(call.person()))
      answered_phrases.insert(vocabulary.key_of(answer.question.value));
  }
  json reply = choices_in(*call.project, state);
  json& cards = reply["cards"] = json::array();
  for (const Prospect& prospect : prospects_of_rows(state)) {
    const Question& question = prospect.question;
    const bool is_answered = question.kind == QuestionKind::member
                                 ? answered_phrases.contains(vocabulary.key_of(question.value))
                                 : answered_ids.contains(question.id);
    if (!is_answered || prospect.status == Status::accepted || prospect.status == Status::conflict)
      cards.push_back(card_of(prospect));
  }
  return reply;
}

json get_conflicts(const Call& call) {
  const CategoryState state = call.project->cache().state(call.category());
  json conflicts = json::array();
  for (const Conflict& conflict : call.project->decide(state.name, state.types).conflicts) {
    json answers = json::array();
    for (const Answer& answer : conflict) {
      answers.push_back({{"number", answer.number},
                         {"says", describe(answer)},
                         {"by", answer.by},
                         {"at", answer.at},
                         {"note", answer.reply.note},
                         {"applies_to", answer.reply.applies_to}});
    }
    conflicts.push_back({{"question", conflict.front().question}, {"answers", answers}});
  }
  return {{"conflicts", conflicts}};
}

}  // namespace

std::string Call::category() const {
  std::string name = arguments.at("category");
  if (!project->cache().has(name)) throw InputError(fmt::format("There is no category \"{}\".", name));
  return name;
}

std::string Call::person() const {
  std::string name(trim(one_line(arguments.value("by", ""))));
  if (name.empty()) throw InputError("Give your name, so that the history can say who answered.");
  return name;
}

const Handlers& reading_handlers() {
  static const Handlers handlers{{"categories", get_categories}, {"catalogue", get_catalogue},
                                 {"overview", get_overview},     {"queue", get_queue},
                                 {"proposals", get_proposals},   {"conflicts", get_conflicts}};
  return handlers;
}

}  // namespace facetry

#include "review/api.h"

#include <ranges>

#include "base/enums.h"

namespace facetry {

NLOHMANN_JSON_SERIALIZE_ENUM(QuestionKind, {{QuestionKind::value, "value"},
                                            {QuestionKind::member, "member"},
                                            {QuestionKind::synonym, "synonym"},
                                            {QuestionKind::pattern, "pattern"}})

// A page sends the question back with its answer, so that what is stored is what the person saw.
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Question, id, kind, category, attribute_type, value, variants, known_value,
                                   listings, example)

namespace {

using nlohmann::json;

constexpr std::size_t kValuesOffered = 300;

std::string category_in(const json& arguments) { return arguments.at("category"); }
std::string person_in(const json& arguments) { return arguments.value("by", ""); }

json json_of(const Cards& cards, bool with_examples) {
  json reply{{"types", json::array()}, {"parents", cards.parents}, {"cards", json::array()}};
  for (const AttributeType& type : cards.types) {
    json values = json::array();
    for (const KnownValue& value : type.values | std::views::take(kValuesOffered))
      values.push_back(value.text);
    reply["types"].push_back({{"name", type.name}, {"values", values}});
  }
  for (const CandidateQuestion& card : cards.questions) {
    reply["cards"].push_back({{"question", card.question},
                              {"probability", card.probability},
                              {"type_score", card.type_score},
                              {"status", status_name(card.status)},
                              {"similar_to", card.similar_to},
                              {"coverage_gain", card.coverage_gain}});
    if (with_examples) reply["cards"].back()["more_examples"] = card.more_examples;
  }
  return reply;
}

json get_categories(Review& review, const json& /*arguments*/) {
  json summaries = json::array();
  for (const std::string& summary : review.summaries()) summaries.push_back(json::parse(summary));
  return {{"categories", summaries}};
}

json get_catalogue(Review& review, const json& arguments) {
  CatalogueView view{.query = arguments.value("q", ""),
                     .within = arguments.value("within", ""),
                     .min_confidence = json::parse(arguments.value("min_confidence", "0")).get<float>(),
                     .by = enum_named<Facet>(kFacetNames, arguments.value("by_level", ""))};
  for (const auto& [name, value] : arguments.items()) {
    if (const std::optional<Facet> facet = enum_named<Facet>(kFacetNames, name)) view.chosen[*facet] = value;
  }
  return json::parse(search_json(review.catalogue(view)));
}

json get_overview(Review& review, const json& arguments) {
  const CategoryPage page = review.page(category_in(arguments));
  return {{"summary", json::parse(page.summary)}, {"overview", page.overview}};
}

json get_queue(Review& review, const json& arguments) {
  return json_of(review.queue(category_in(arguments), person_in(arguments)), true);
}

json get_proposals(Review& review, const json& arguments) {
  return json_of(review.proposals(category_in(arguments), person_in(arguments)), false);
}

json get_conflicts(Review& review, const json& arguments) {
  json conflicts = json::array();
  for (const Conflict& conflict : review.conflicts(category_in(arguments))) {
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

json post_answers(Review& review, const json& arguments) {
  std::vector<CardAnswer> answers;
  for (const json& given : arguments.at("answers")) {
    answers.push_back({.question = given.at("question"),
                       .verdict = given.value("verdict", ""),
                       .corrections = {.correct_type = given.value("correct_type", ""),
                                       .correct_value = given.value("correct_value", ""),
                                       .same_as = given.value("same_as", ""),
                                       .applies_to = given.value("applies_to", "")},
                       .under_type = given.value("under_type", "")});
  }
  const auto new_types = arguments.value("new_types", std::vector<std::string>());
  return {{"numbers", review.answer(category_in(arguments), person_in(arguments), answers, new_types)}};
}

json post_undo(Review& review, const json& arguments) {
  return {{"undone", review.undo(category_in(arguments), person_in(arguments), arguments.at("numbers"))}};
}

json post_settlement(Review& review, const json& arguments) {
  return {{"numbers", {review.settle(arguments.at("number"), person_in(arguments))}}};
}

}  // namespace

const Handlers& reading_handlers() {
  static const Handlers handlers{{"categories", get_categories}, {"catalogue", get_catalogue},
                                 {"overview", get_overview},     {"queue", get_queue},
                                 {"proposals", get_proposals},   {"conflicts", get_conflicts}};
  return handlers;
}

const Handlers& writing_handlers() {
  static const Handlers handlers{{"answers", post_answers}, {"undo", post_undo}, {"settle", post_settlement}};
  return handlers;
}

}  // namespace facetry

#pragma once

#include <gmock/gmock.h>

#include "project/answers/adoption.h"
#include "project/answers/intake.h"
#include "project/answers/round.h"
#include "tests/support/answers.h"
#include "tests/support/scratch_folder.h"

namespace facetry {

using Texts = std::vector<std::string>;

/// A project with one category, whose findings are made up.
class KartProject : public testing::Test {
 protected:
  KartProject() {
    state.types = {{"Colour", {{"Red", {}}, {"Gray", {}}}}, {"Brand", {{"Torvex", {}}}}};
    for (const char* value : {"Ash", "Burgundy", "Teal"}) propose("Colour", value);
    propose("Brand", "Zorbo");
    state.findings.new_types = {{"Material", 0.8F, {{phrase("Steel"), 0.9F}, {phrase("Brass"), 0.7F}}}};
    state.findings.synonyms = {{"Colour", "Gray", phrase("Slate"), 0.6F}};
    keep();
  }

  static Phrase phrase(const std::string& text) { return {comparable(text), text, {}, 10, text + " kart"}; }

  void propose(const std::string& type, const std::string& value, float score = 0.6F) {
    state.findings.values.push_back({type, phrase(value), score, Status::review, 1, {}});
  }

  /// Makes `state` the project's, with its types as the taxonomy.
  void keep() {
    Taxonomy taxonomy;
    for (const AttributeType& type : state.types) {
      for (const KnownValue& value : type.values)
        taxonomy.add(state.name, "", {type.name, value, type.policy});
    }
    State next;
    next.settings.edit({}, [](Settings& settings) { settings.discovery.is_on = true; });
    next.taxonomy = project.state_folder().put(taxonomy);
    project.set_state(next);
    add_category(state);
  }

  void add_category(const CategoryState& category) {
    State next = project.state();
    next.categories[CategoryPath(category.name)] = {category.name, category.listings, ""};
    project.set_state(next);
    keep_findings(category);
  }

  void keep_findings(const CategoryState& category) { project.cache().keep(category, {}, {}); }

  void set_taxonomy(const Taxonomy& taxonomy) {
    State next = project.state();
    next.taxonomy = project.state_folder().put(taxonomy);
    project.set_state(next);
    follow_taxonomy(project);
  }

  /// Asks all that is open, and returns the values.
  Texts ask(const std::string& person = "", std::size_t count = 100) {
    const Sheet sheet = compose_round(project, std::array{state.name}, {count, count, person});
    project.answers().ask(sheet.questions, person);
    Texts values;
    for (const Question& question : sheet.questions) {
      values.push_back(question.value);
      asked[question.value] = question;
    }
    return values;
  }

  FilledRow row(const std::string& value, const std::string& verdict, const Reply& reply = {}) {
    const Question& question = asked.at(value);
    return {++last_row, question.id, question.category, question.attribute_type, value, {}, "",
            verdict,    reply};
  }

  Intake take(const std::vector<FilledRow>& rows, const std::string& by = "first",
              const std::string& sheet = "sheet.csv") {
    return take_answers(project, rows, {sheet, by});
  }

  Decided decided() { return project.decide(state.name, state.types); }

  /// Each with its synonyms.
  Texts values_of(const std::string& type) {
    const Decided now = decided();
    Texts values;
    if (const AttributeType* found = now.find_type(type)) {
      for (const KnownValue& value : found->values)
        values.push_back(value.text + (value.synonyms.empty() ? "" : "=" + join_list(value.synonyms)));
    }
    return values;
  }

  ScratchFolder folder;
  Project project{folder.path()};
  CategoryState state{kKarts, 100, {}};
  std::map<std::string, Question> asked;
  int last_row = 1;
};

}  // namespace facetry

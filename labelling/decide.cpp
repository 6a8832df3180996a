#include "labelling/decide.h"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>

#include "base/text.h"
#include "discovery/synonyms/known_spellings.h"

namespace facetry {
namespace {

std::vector<std::string> spellings_shown(const Question& question) {
  std::vector<std::string> texts{question.value};
  texts.insert(texts.end(), question.variants.begin(), question.variants.end());
  return texts;
}

/// Whether an answer accepts its phrase. A yes no longer counts once the team has removed the value from its
/// taxonomy.
bool accepts(const Answer& answer) {
  return answer.reply.verdict == Reply::Verdict::yes && answer.adoption != Adoption::removed;
}

/// Adds accepted values and synonyms to one type.
class TypeEditor {
 public:
  TypeEditor(AttributeType& type, Vocabulary& vocabulary) : type_(&type), vocabulary_(&vocabulary) {
    for (std::size_t value = 0; value < type.values.size(); ++value) index(value);
  }

  [[nodiscard]] std::optional<std::size_t> find(std::string_view text) const {
    for (const auto& [values, name] :
         {std::pair(&by_text_, std::string(text)), std::pair(&by_key_, vocabulary_->key_of(text))}) {
      if (const auto found = values->find(name); found != values->end()) return found->second;
    }
    return std::nullopt;
  }

  /// Adds a value, or adds the spellings as synonyms if the type already has that value. Returns nothing if
  /// the type has all the spellings.
  std::optional<Decision> accept(const std::string& wording, std::vector<std::string> spellings,
                                 bool as_synonym) {
    const std::optional<std::size_t> existing = find(wording);
    if (!existing) {
      KnownValue& value = type_->values.emplace_back(wording, spellings);
      std::erase(value.synonyms, wording);
      index(type_->values.size() - 1);
      return Decision{Decision::Kind::value, type_->name, wording, std::move(spellings)};
    }
    if (!as_synonym && find(spellings.front()) == existing) return std::nullopt;
    KnownValue& value = type_->values[*existing];
    std::erase_if(spellings, [&](const std::string& text) {
      return text == value.text || std::ranges::count(value.synonyms, text) > 0;
    });
    if (spellings.empty()) return std::nullopt;
    value.synonyms.insert(value.synonyms.end(), spellings.begin(), spellings.end());
    index(*existing);
    return Decision{Decision::Kind::synonym, type_->name, value.text, std::move(spellings)};
  }

 private:
  void index(std::size_t value) {
    for (const std::string& text : listed_spellings(type_->values[value])) {
      by_text_.try_emplace(text, value);
      by_key_.try_emplace(vocabulary_->key_of(text), value);
    }
  }

  AttributeType* type_;
  Vocabulary* vocabulary_;
  std::unordered_map<std::string, std::size_t> by_text_;
  std::unordered_map<std::string, std::size_t> by_key_;
};

/// Applies agreed answers to a category whose list of types is final.
class AnswerTaker {
 public:
  AnswerTaker(Decided& decided, const std::string& category, Vocabulary& vocabulary)
      : decided_(&decided), category_(category), vocabulary_(&vocabulary) {}

  void take(const Answer& answer) {
    const bool is_yes = accepts(answer);
    const AttributeType* type = decided_->find_type(answer.type());
    if (answer.adoption == Adoption::removed) {
      report(answer, "it was removed from your taxonomy");
      if (type == nullptr) return;
    }
    if (answer.reply.verdict == Reply::Verdict::no && answer.question.kind == QuestionKind::member) {
      record(answer, Decision{Decision::Kind::not_value, "", "", spellings_shown(answer.question)});
    } else if (type == nullptr) {
      report(answer, fmt::format("there is no type \"{}\"", answer.type()));
    } else if (is_yes) {
      accept(answer, *type);
    } else if (answer.question.kind != QuestionKind::pattern) {
      const Decision::Kind kind =
          answer.synonym_of().empty() ? Decision::Kind::not_value : Decision::Kind::not_synonym;
      record(answer,
             Decision{kind, type->name, std::string(answer.synonym_of()), spellings_shown(answer.question)});
    }
  }

 private:
  void accept(const Answer& answer, const AttributeType& type) {
    const Question& question = answer.question;
    TypeEditor& editor =
        editors_.try_emplace(type.name, decided_->types[&type - decided_->types.data()], *vocabulary_)
            .first->second;
    if (question.kind == QuestionKind::pattern) {
      record(answer, Decision{Decision::Kind::pattern, type.name, question.value, {}});
      for (const std::string& value : question.variants) {
        if (!is_ruled_on(value)) record(answer, editor.accept(value, {value}, false));
      }
      return;
    }
    const std::string host(answer.synonym_of());
    // A synonym for a whole subtree brings its value to the categories that lack it.
    if (!host.empty() && !editor.find(host) && is_inherited(answer) && !is_ruled_on(host))
      record(answer, editor.accept(host, {host}, false));
    if (!host.empty() && !editor.find(host)) {
      report(answer, fmt::format(R"({} has no value "{}")", type.name, host));
      return;
    }
    record(answer,
           editor.accept(host.empty() ? answer.wording() : host, spellings_shown(question), !host.empty()));
    const AttributeType* asked = decided_->find_type(question.attribute_type);
    if (question.kind != QuestionKind::member && asked != nullptr && asked != &type)
      record(answer, Decision{Decision::Kind::not_value, asked->name, "", spellings_shown(question)});
  }

  /// Whether a value was refused or is disputed. An answer about one value takes precedence over an answer
  /// about its pattern.
  [[nodiscard]] bool is_ruled_on(const std::string& value) const {
    const std::string key = vocabulary_->key_of(value);
    return std::ranges::any_of(decided_->decisions, [&](const Decision& decision) {
      return (decision.kind == Decision::Kind::not_value || decision.kind == Decision::Kind::disputed) &&
             vocabulary_->key_of(decision.spellings.front()) == key;
    });
  }

  [[nodiscard]] bool is_inherited(const Answer& answer) const {
    return CategoryPath(answer.question.category) != category_;
  }

  void record(const Answer& answer, std::optional<Decision> decision) {
    if (!decision) return;
    decision->is_inherited = is_inherited(answer);
    decision->answer = answer.number;
    decided_->decisions.push_back(std::move(*decision));
  }

  void report(const Answer& answer, std::string reason) {
    if (!is_inherited(answer)) decided_->unmatched.push_back({answer, std::move(reason)});
  }

  Decided* decided_;
  CategoryPath category_;
  Vocabulary* vocabulary_;
  std::map<std::string, TypeEditor> editors_;
};

/// Orders the answers. Values come first, because they take precedence over patterns and a synonym needs its
/// value.
int turn_of(const Answer& answer) {
  if (answer.question.kind == QuestionKind::pattern) return 1;
  return answer.synonym_of().empty() ? 0 : 2;
}

}  // namespace

const AttributeType* Decided::find_type(std::string_view name) const {
  const auto found = std::ranges::find(types, comparable(name),
                                       [](const AttributeType& type) { return comparable(type.name); });
  return found == types.end() ? nullptr : &*found;
}

/// A type that the team has since renamed or removed must not come back through old answers.
bool Decider::may_add_type(const Answer& answer) {
  if (answer.adds_type) return true;
  const auto [entry, is_new] = type_names_.try_emplace(answer.question.category);
  if (is_new) {
    for (const AttributeType& type : types_of_(answer.question.category))
      entry->second.insert(comparable(type.name));
  }
  return entry->second.contains(comparable(answer.type()));
}

Decided Decider::decide(const std::string& category, std::vector<AttributeType> types,
                        std::span<const Answer> answers) {
  auto [agreed, conflicts, overturned] = weigh_answers(answers, vocabulary_);
  Decided decided{std::move(types), {}, std::move(conflicts), {}, std::move(overturned)};
  for (const Conflict& conflict : decided.conflicts)
    decided.decisions.push_back({Decision::Kind::disputed, "", "", {conflict.front().question.value}});
  for (const Answer& answer : agreed) {
    const bool needs_type = accepts(answer) && answer.synonym_of().empty();
    if (needs_type && decided.find_type(answer.type()) == nullptr && may_add_type(answer))
      decided.types.push_back({answer.type(), {}});
  }
  std::ranges::stable_sort(agreed, {}, turn_of);
  AnswerTaker taker(decided, category, vocabulary_);
  for (const Answer& answer : agreed) taker.take(answer);
  return decided;
}

}  // namespace facetry

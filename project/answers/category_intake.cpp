#include "project/answers/category_intake.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"
#include "discovery/synonyms/known_spellings.h"
#include "keywords/words/near_matches.h"
#include "labelling/reply.h"
#include "labelling/shown_question.h"

namespace facetry {
namespace {

bool say_the_same(const Answer& a, const Answer& b) {
  return a.reply == b.reply && a.question.variants == b.question.variants &&
         comparable(a.type()) == comparable(b.type());
}

const Answer* latest(const std::vector<Answer>& answers, const auto& is_wanted) {
  const auto found = std::ranges::find_if(answers.rbegin(), answers.rend(), is_wanted);
  return found == answers.rend() ? nullptr : &*found;
}

/// Returns the latest answer by the same person to the same question as `next`, or null.
const Answer* last_word(const std::vector<Answer>& answers, const Answer& next) {
  return latest(answers, [&](const Answer& one) {
    return one.question.id == next.question.id && comparable(one.by) == comparable(next.by);
  });
}

}  // namespace

CategoryIntake::CategoryIntake(const IntakeContext& context, const std::string& category)
    : context_(&context),
      project_(context.project),
      category_(category),
      types_(project_->types_of(category)),
      earlier_(project_->answers_in(category)) {
  if (project_->cache().has(category)) {
    const CategoryState state = project_->cache().state(category);
    category_ = state.name;
    candidates_ = questions_of_rows(state);
  }
  for (const AttributeType& type : project_->decide(category, types_).types) type_names_.push_back(type.name);
}

void CategoryIntake::take(FilledRow row, std::vector<Question> asked) {
  const auto reported = std::ranges::find(
      candidates_, row.id, [](const CandidateQuestion& candidate) { return candidate.question.id; });
  // A report shows a reworded value under its new wording, but answers are about the sellers' phrase.
  std::string wording;
  if (reported != candidates_.end() && row.value == reported->question.value) {
    if (const Answer* accepted = accepted_as(row.value); accepted && accepted->question.value != row.value) {
      wording = std::exchange(row.value, accepted->question.value);
      row.variants.reset();
      asked = {reported->question};
      std::tie(asked[0].value, asked[0].variants) = std::tie(row.value, accepted->question.variants);
    }
  }
  if (asked.empty() && reported != candidates_.end()) asked = {reported->question};
  if (asked.empty()) {
    if (auto dropped = question_in_cells(row, context_->renamings, project_->vocabulary()))
      asked = {*std::move(dropped)};
  }
  const Question question = shown_question(row, asked, context_->renamings, project_->vocabulary());
  if (!CategoryPath(row.reply.applies_to).contains(CategoryPath(question.category)))
    row.reply.applies_to = present_category(row.reply.applies_to, context_->renamings);

  Answer answer{question, reply_of(row, question),
                row.reviewer.empty() ? context_->options->by : row.reviewer, context_->options->sheet};
  const bool is_yes = answer.reply.verdict == Reply::Verdict::yes;
  if (is_yes && answer.reply.correct_value.empty() && answer.reply.same_as.empty())
    answer.reply.correct_value = wording;
  take(answer, says_no(row));
  if (is_yes && question.kind == QuestionKind::pattern)
    reject_deleted_values(answer, *std::ranges::find(asked, question.value, &Question::value));
}

std::vector<Overturning> CategoryIntake::overturned() const {
  if (pending_.empty()) return {};
  std::vector<Overturning> found = project_->decide(category_, types_, pending_).overturned;
  // An answer has no number until it is stored.
  std::erase_if(found,
                [](const Overturning& one) { return one.earlier.number == 0 || one.later.number != 0; });
  return found;
}

void CategoryIntake::take(Answer answer, bool was_denied) {
  if (!answer.reply.same_as.empty()) find_host(answer);
  if (answer.reply.verdict == Reply::Verdict::yes) find_type(answer, was_denied);
  if (const Answer* repeat = last_word(taken_, answer); repeat && !say_the_same(*repeat, answer))
    throw RowError("an earlier row answers the same question differently. Delete one of them.");

  Intake& intake = *context_->intake;
  const Answer* last = last_word(earlier_, answer);
  const auto old = context_->history.find({answer.question.id, comparable(answer.by)});
  const bool comes_again = old != context_->history.end() && say_the_same(old->second, answer);
  if (last && say_the_same(*last, answer)) {
    ++intake.repeated;
  } else if (comes_again) {
    ++(old->second.undone_at.empty() ? intake.repeated : intake.left_undone);
  } else {
    intake.added.push_back(answer);
    earlier_.push_back(answer);
    pending_.push_back(answer);
  }
  taken_.push_back(std::move(answer));
}

/// Rejects the values that the reviewer deleted from a pattern's row, which the pattern would otherwise
/// accept.
void CategoryIntake::reject_deleted_values(const Answer& pattern, const Question& asked) {
  for (const std::string& value : asked.variants) {
    if (std::ranges::count(pattern.question.variants, value) > 0) continue;
    take({question_about(pattern.type(), value),
          {.verdict = Reply::Verdict::no, .applies_to = pattern.reply.applies_to},
          pattern.by,
          pattern.sheet});
  }
}

const Answer* CategoryIntake::accepted_as(const std::string& wording) const {
  return latest(earlier_, [&](const Answer& one) {
    return one.reply.verdict == Reply::Verdict::yes && one.synonym_of().empty() && one.wording() == wording;
  });
}

Question CategoryIntake::question_about(const std::string& type, const std::string& value) const {
  return {question_id(QuestionKind::value, category_, type, project_->vocabulary().key_of(value)),
          QuestionKind::value, category_, type, value};
}

void CategoryIntake::require_taxonomy() const {
  if (types_.empty() && project_->state().categories.empty() && project_->state().taxonomy.empty())
    throw RowError("it cannot be checked, as the project has no taxonomy yet. Run `discover`.");
}

void CategoryIntake::find_type(Answer& answer, bool was_denied) {
  const auto existing = [&](const std::string& name) {
    return std::ranges::find(type_names_, comparable(name), comparable);
  };
  const auto is_meant = [&](const std::string& name) {
    return std::ranges::count(context_->options->new_types, comparable(name), comparable) > 0;
  };
  std::string& name =
      answer.reply.correct_type.empty() ? answer.question.attribute_type : answer.reply.correct_type;
  auto type = existing(name);
  if (type == type_names_.end() && !is_meant(name)) type = existing(present_type(name, context_->renamings));
  if (type != type_names_.end()) {
    name = *type;
    answer.adds_type = type - type_names_.begin() >= std::ssize(types_);
    return;
  }
  answer.adds_type = answer.question.kind == QuestionKind::member || !answer.reply.correct_type.empty();
  if (!answer.adds_type) return;  // The answer is kept, and reported as unmatched.
  require_taxonomy();
  if (was_denied && !is_meant(name)) {
    throw RowError(fmt::format(
        R"(its verdict is no, but it would make the new type "{}". Say yes, or empty correct_type.)", name));
  }
  for (const std::string& other : type_names_) {
    if (is_meant(name) || !are_nearly_one_name(name, other, project_->wordnet())) continue;
    throw RowError(
        fmt::format(
            R"(the new type "{0}" is nearly "{1}". Write "{1}" in correct_type or, if they differ, give `new_type` "{0}".)",
            name, other),
        other);
  }
  type_names_.push_back(name);
  context_->intake->new_types.emplace_back(name, category_);
}

/// Resolves `same_as` to a known, accepted or proposed value (the host), and gives the answer that value's
/// type.
void CategoryIntake::find_host(Answer& answer) {
  require_taxonomy();
  Vocabulary& vocabulary = project_->vocabulary();
  const std::string key = vocabulary.key_of(answer.reply.same_as);
  const auto is_named = [&](const std::string& text) { return vocabulary.key_of(text) == key; };
  std::vector<std::pair<std::string, std::string>> hosts;
  std::vector<std::string> values;
  for (const AttributeType& type : project_->decide(category_, types_, pending_).types) {
    for (const KnownValue& value : type.values) {
      values.push_back(value.text);
      if (std::ranges::any_of(listed_spellings(value), is_named)) hosts.emplace_back(type.name, value.text);
    }
  }
  const auto own = std::ranges::find(hosts, comparable(answer.type()),
                                     [](const auto& host) { return comparable(host.first); });
  if (own != hosts.end() || (hosts.size() == 1 && answer.reply.correct_type.empty())) {
    const auto& [type, value] = own != hosts.end() ? *own : hosts.front();
    if (own == hosts.end()) answer.reply.correct_type = type;
    answer.reply.same_as = value;
  } else if (!hosts.empty()) {
    throw RowError(fmt::format(R"(same_as "{}" is a value of {}, not of {}. Put its type in correct_type.)",
                               answer.reply.same_as, hosts.front().first, answer.type()));
  } else if (const Question* proposal = unanswered_proposal(key);
             proposal && proposal->id != answer.question.id) {
    // Calling a phrase the same as another proposal accepts that one.
    const bool is_of_this_type =
        proposal->kind == QuestionKind::value && proposal->attribute_type == answer.type();
    take({*proposal,
          {.correct_type = is_of_this_type ? "" : answer.type(), .applies_to = answer.reply.applies_to},
          answer.by,
          answer.sheet});
    answer.reply.same_as = proposal->value;
  } else {
    throw RowError(fmt::format(
        R"(same_as "{}" is no known, accepted or proposed value. The nearest are {}. For a new wording, use correct_value.)",
        answer.reply.same_as, quoted_list(near_matches(answer.reply.same_as, values))));
  }
}

const Question* CategoryIntake::unanswered_proposal(const std::string& key) const {
  const auto is_named = [&](const Question& question) {
    return project_->vocabulary().key_of(question.value) == key;
  };
  const auto is_answered = [&](const Answer& one) {
    return one.reply.verdict != Reply::Verdict::skip && is_named(one.question);
  };
  const auto found = std::ranges::find_if(candidates_, [&](const CandidateQuestion& one) {
    return one.question.kind != QuestionKind::synonym && is_named(one.question);
  });
  return found == candidates_.end() || std::ranges::any_of(earlier_, is_answered) ? nullptr
                                                                                  : &found->question;
}

}  // namespace facetry

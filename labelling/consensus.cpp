#include "labelling/consensus.h"

#include <algorithm>
#include <limits>
#include <map>

#include "base/text.h"
#include "catalog/category_path.h"
#include "keywords/spelling/patterns.h"

namespace facetry {
namespace {

bool is_yes(const Answer& answer) { return answer.reply.verdict == Reply::Verdict::yes; }

std::size_t narrowness(const Answer& answer) {
  return answer.reply.applies_to.empty() ? std::numeric_limits<std::size_t>::max()
                                         : CategoryPath(answer.scope()).depth();
}

std::string subject_of(const Answer& answer, Vocabulary& vocabulary) {
  const std::string& text = answer.question.value;
  if (answer.question.kind != QuestionKind::pattern) return vocabulary.key_of(text);
  return '\n' + pattern_of(text, vocabulary).value_or(Pattern()).key;
}

/// Whether two answers about one phrase judge the same claim. `orange` as a flavour and `orange` as a colour
/// are different claims.
bool share_a_claim(const Answer& a, const Answer& b) {
  const auto only_denies_a_pair = [](const Answer& one) {
    return one.question.kind == QuestionKind::synonym && !is_yes(one);
  };
  if (a.question.id == b.question.id) return true;
  if (a.question.kind == QuestionKind::synonym && b.question.kind == QuestionKind::synonym &&
      a.question.value != b.question.value)
    return false;
  if (only_denies_a_pair(a) || only_denies_a_pair(b))
    return comparable(a.synonym_of()) == comparable(b.synonym_of());
  if (a.question.kind == QuestionKind::member || b.question.kind == QuestionKind::member) return true;
  const auto types_of = [](const Answer& one) {
    return std::array{comparable(one.question.attribute_type), comparable(one.type())};
  };
  const auto types = types_of(a);
  return std::ranges::find_first_of(types, types_of(b)) != types.end();
}

bool agree(const Answer& a, const Answer& b) {
  if (!is_yes(a) || !is_yes(b)) return is_yes(a) == is_yes(b);
  // The commonest spelling may have changed between two sheets.
  const bool is_worded_alike =
      a.wording() == b.wording() || (a.reply.correct_value.empty() && b.reply.correct_value.empty());
  return comparable(a.type()) == comparable(b.type()) &&
         comparable(a.synonym_of()) == comparable(b.synonym_of()) && is_worded_alike;
}

void admit(const Answer& next, std::vector<const Answer*>& standing, std::vector<Overturning>& overturned) {
  const auto is_own = [&](const Answer* earlier) {
    return comparable(earlier->by) == comparable(next.by) && share_a_claim(*earlier, next);
  };
  const auto is_narrower = [&](const Answer* earlier) {
    return is_own(earlier) && earlier->question.id != next.question.id &&
           narrowness(*earlier) > narrowness(next);
  };
  if (next.settles) {
    std::erase_if(standing, [&](const Answer* earlier) { return share_a_claim(*earlier, next); });
  } else if (std::ranges::any_of(standing, is_narrower)) {
    return;
  }
  for (const Answer* earlier : standing) {
    if (is_own(earlier) && !agree(*earlier, next)) overturned.push_back({*earlier, next});
  }
  std::erase_if(standing, is_own);
  standing.push_back(&next);
}

}  // namespace

Consensus weigh_answers(std::span<const Answer> answers, Vocabulary& vocabulary) {
  Consensus consensus;
  std::map<std::string, std::vector<const Answer*>> by_subject;
  for (const Answer& answer : answers) {
    if (answer.reply.verdict != Reply::Verdict::skip)
      admit(answer, by_subject[subject_of(answer, vocabulary)], consensus.overturned);
  }
  std::vector<const Answer*> agreed;
  for (const auto& [subject, standing] : by_subject) {
    Conflict conflict;
    for (const Answer* answer : standing) {
      const auto opposes = [&](const Answer* other) {
        return share_a_claim(*answer, *other) && !agree(*answer, *other);
      };
      if (std::ranges::any_of(standing, opposes)) {
        conflict.push_back(*answer);
      } else {
        agreed.push_back(answer);
      }
    }
    if (!conflict.empty()) consensus.conflicts.push_back(std::move(conflict));
  }
  std::ranges::sort(agreed);
  for (const Answer* answer : agreed) consensus.agreed.push_back(*answer);
  return consensus;
}

}  // namespace facetry

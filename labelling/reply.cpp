#include "labelling/reply.h"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>
#include <map>

#include "base/text.h"
#include "catalog/category_path.h"
#include "keywords/spelling/spelling_relation.h"
#include "labelling/shown_question.h"

namespace facetry {
namespace {

constexpr std::size_t kLongestCorrection = 200;

Reply::Verdict verdict_in(const FilledRow& row) {
  using enum Reply::Verdict;
  static const std::map<std::string, Reply::Verdict> words{{"yes", yes},   {"y", yes}, {"true", yes},
                                                           {"no", no},     {"n", no},  {"false", no},
                                                           {"skip", skip}, {"s", skip}};
  if (row.verdict.empty() && row.reply.applies_to.empty()) return skip;  // The row holds only a note.
  const auto found = words.find(comparable(row.verdict));
  if (found == words.end())
    throw RowError(fmt::format("its verdict is \"{}\". Write yes, no or skip.", row.verdict));
  return found->second;
}

/// Whether a cell holds what people write to say that they have no correction.
bool is_placeholder(std::string_view cell) {
  static const RE2 words(
      R"((?:n[/.]?a|none|null|nil|no|yes|ok|skip|tb[cd]|unknown|unsure|notsure|notapplicable|idk|don'?tknow)[.?!]*|[^'].*\?)");
  return RE2::FullMatch(comparable(cell), words);
}

std::string checked_correction(std::string_view column, const std::string& cell) {
  if (looks_converted(cell)) {
    throw RowError(
        fmt::format("{} is \"{}\", which a spreadsheet may have made of what was typed. Format the cell as "
                    "text and type it again. If it is meant, start it with an apostrophe.",
                    column, cell));
  }
  if (is_placeholder(cell)) {
    throw RowError(fmt::format(
        R"({} is "{}", which would become part of the taxonomy. Empty the cell, or move it to note. If it is meant, start it with an apostrophe.)",
        column, cell));
  }
  if (cell.size() > kLongestCorrection || cell.find('|') != std::string::npos ||
      (!cell.empty() && tokenize(cell).empty()))
    throw RowError(
        fmt::format("{} must be one name of at most {} bytes, without \"|\".", column, kLongestCorrection));
  return cell.starts_with('\'') && needs_apostrophe(cell.substr(1)) ? cell.substr(1) : cell;
}

/// A correction accepts the phrase, so it must not stand beside a verdict that says otherwise. "No, it is of
/// that type" and "No, it is the same as that" are clear.
void check_agreement(const FilledRow& row, const Reply& reply, const Question& question) {
  const Reply::Verdict verdict = row.verdict.empty() ? Reply::Verdict::yes : verdict_in(row);
  const bool moves_it =
      !reply.correct_type.empty() && (question.kind == QuestionKind::member ||
                                      comparable(reply.correct_type) != comparable(question.attribute_type));
  const bool merges_it =
      !reply.same_as.empty() && comparable(reply.same_as) != comparable(question.known_value);
  if (verdict == Reply::Verdict::yes || (verdict == Reply::Verdict::no && (moves_it || merges_it))) return;
  throw RowError(fmt::format(
      R"(its verdict is "{}", but its correction would accept it. Say yes, or empty the correction.)",
      row.verdict));
}

/// Returns the ancestor of `category` that `name` means, as the listings spell it. The name may be just its
/// last level.
std::string parent_named(const std::string& name, const std::string& category) {
  const std::vector<std::string> parents = lineage_names(category);
  std::vector<std::string> by_last_level;
  for (const std::string& parent : parents) {
    if (CategoryPath(parent) == CategoryPath(name)) return parent;
    if (CategoryPath(levels_of(parent).back()) == CategoryPath(name)) by_last_level.push_back(parent);
  }
  if (by_last_level.size() == 1) return by_last_level.front();
  throw RowError(
      fmt::format("applies_to is \"{}\", which is not above this category. Write one of {}, or nothing.",
                  name, quoted_list(parents)));
}

}  // namespace

bool needs_apostrophe(std::string_view correction) {
  return looks_converted(correction) || is_placeholder(correction);
}

bool says_no(const FilledRow& row) { return !row.verdict.empty() && verdict_in(row) == Reply::Verdict::no; }

Reply reply_of(const FilledRow& row, const Question& question) {
  Reply reply{.correct_type = checked_correction("correct_type", row.reply.correct_type),
              .correct_value = checked_correction("correct_value", row.reply.correct_value),
              .same_as = checked_correction("same_as", row.reply.same_as),
              .note = row.reply.note};
  if (reply.correct_type.empty() && reply.correct_value.empty() && reply.same_as.empty()) {
    reply.verdict = verdict_in(row);
  } else {
    check_agreement(row, reply, question);
  }
  if (!reply.correct_value.empty() && !reply.same_as.empty())
    throw RowError(
        "it has both correct_value and same_as. Keep one: a value of its own, or a spelling of another.");
  if (question.kind == QuestionKind::pattern && !(reply.correct_value + reply.same_as).empty())
    throw RowError(
        "it asks about a pattern, which takes neither correct_value nor same_as. Say no, and its values come "
        "one by one.");
  if (question.kind == QuestionKind::synonym &&
      comparable(reply.correct_type) == comparable(question.attribute_type))
    reply.correct_type.clear();
  if (!row.reply.applies_to.empty()) reply.applies_to = parent_named(row.reply.applies_to, question.category);
  return reply;
}

bool are_nearly_one_name(std::string_view a, std::string_view b, const WordNet& wordnet) {
  Vocabulary vocabulary(wordnet);
  // A value's plural may have a meaning of its own, but `Colours` is no other type than `Colour`.
  const auto singular_words = [&](std::string_view name) {
    if ((name.ends_with('s') || name.ends_with('S')) && !name.ends_with("ss")) name.remove_suffix(1);
    return vocabulary.add(name);
  };
  std::array words{vocabulary.add(a), vocabulary.add(b)};
  if (vocabulary.key(words[0]) != vocabulary.key(words[1])) words = {singular_words(a), singular_words(b)};
  if (words[0].empty() || words[1].empty()) return false;
  const std::optional<Relation> relation =
      relate({words[0], vocabulary, wordnet}, {words[1], vocabulary, wordnet});
  return relation == Relation::same_key || relation == Relation::misspelling;
}

}  // namespace facetry

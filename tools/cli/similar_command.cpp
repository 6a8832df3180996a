#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <ranges>
#include <set>
#include <utility>

#include "catalog/input_error.h"
#include "catalog/text.h"
#include "discovery/term_search.h"
#include "keywords/near_matches.h"
#include "project/project.h"
#include "tools/cli/options.h"
#include "tools/cli/update_summary.h"

namespace facetry {
namespace {

constexpr int kMostAnswers = 20;

struct SimilarRequest {
  std::filesystem::path project;
  std::string subtree;
  std::string term;
  std::vector<std::string> example;  ///< Two terms for an analogy, or none.
  int top = 10;
  int threads = 1;
};

std::string_view relation_name(Relation relation) {
  constexpr auto kNames = std::to_array<std::string_view>(
      {"same spelling", "same quantity", "inflection", "one slip apart", "abbreviation", "same meaning"});
  return kNames.at(static_cast<std::size_t>(relation));
}

std::string describe_sense(const TermSense& sense) {
  if (sense.standing == Standing::known) return "known " + sense.type;
  if (sense.standing == Standing::synonym) return "synonym of a known " + sense.type;
  return fmt::format("{} {} ({:.2f})", sense.standing == Standing::proposed ? "proposed" : "new type",
                     sense.type, sense.score);
}

std::string describe_senses(const Term& term) {
  const auto senses = term.senses | std::views::transform(describe_sense);
  return senses.empty() ? "no type" : fmt::to_string(fmt::join(senses, ", "));
}

void print_term(const Term& term) {
  fmt::print("{}: {}, {}\n", term.text, counted(term.listings, "listing", "listings"), describe_senses(term));
  for (const TermSense& sense : term.senses) {
    if (sense.example.empty()) continue;
    fmt::print("  as {} in {}: {}\n", sense.type, counted(sense.listings, "listing", "listings"),
               sense.example);
  }
}

void print_answers(std::span<const TermAnswer> answers, const Glossary& glossary, int top) {
  constexpr std::string_view kRow = "  {:>5}  {:<28}  {:>8}  {}\n";
  fmt::print(kRow, "score", "term", "listings", "type");
  for (const auto& [index, score, relation] : answers | std::views::take(top)) {
    const Term& term = glossary[index];
    fmt::print(kRow, fmt::format("{:.2f}", score), term.text, term.listings,
               describe_senses(term) + (relation ? fmt::format("; {}", relation_name(*relation)) : ""));
  }
}

/// `terms` are those of the example, if any, and then the one asked about.
void print_answer(std::span<const int> terms, const TermSearch& search, const Glossary& glossary, int top) {
  print_term(glossary[terms.back()]);
  if (terms.size() == 1) {
    print_answers(search.nearest(terms[0]), glossary, top);
    return;
  }
  fmt::print("{} is to {} as {} is to:\n", glossary[terms[0]].text, glossary[terms[1]].text,
             glossary[terms[2]].text);
  print_answers(search.complete({terms[0], terms[1]}, terms[2]), glossary, top);
}

std::string why_no_answer(const std::set<std::string>& unknown, const std::set<std::string>& all_terms) {
  if (all_terms.empty())
    return "There are no terms. They come from `facetry discover` with the default method.";
  if (unknown.empty()) return "No one category has all three terms.";
  const std::vector<std::string> texts(all_terms.begin(), all_terms.end());
  return fmt::format("There is no term \"{}\". The nearest spellings are {}.", *unknown.begin(),
                     quoted_list(near_matches(*unknown.begin(), texts)));
}

ExitStatus run_similar(const SimilarRequest& request) {
  Project project(Project::existing(request.project));
  refresh_and_log(project, request.threads);
  std::vector<std::string> texts = request.example;
  texts.push_back(request.term);
  std::set<std::string> unknown(texts.begin(), texts.end());
  std::set<std::string> all_terms;
  bool answered = false;
  for (const std::string& category : project.searched_in(request.subtree)) {
    const Glossary glossary = project.cache().glossary(category);
    const TermSearch search(glossary, project.wordnet());
    std::vector<int> terms;
    for (const std::string& text : texts) {
      if (const std::optional<int> term = search.find(text)) {
        terms.push_back(*term);
        unknown.erase(text);
      }
    }
    if (terms.size() < texts.size()) {
      std::ranges::transform(glossary, std::inserter(all_terms, all_terms.end()), &Term::text);
      continue;
    }
    fmt::print("{}{}\n", std::exchange(answered, true) ? "\n" : "", display_name(category));
    print_answer(terms, search, glossary, request.top);
  }
  if (!answered) throw InputError(why_no_answer(unknown, all_terms));
  return ExitStatus::done;
}

Action define_similar(CLI::App& command) {
  const auto request = std::make_shared<SimilarRequest>();
  command.add_option("DIR", request->project, "The folder that `facetry discover` wrote")->required();
  command.add_option("TERM", request->term, "A word or phrase of the listings")->required();
  command.add_option("--category", request->subtree, "Only this category and those below it")
      ->type_name("PATH");
  command.add_option("--as", request->example, "An analogy: `large --as small S` finds `L`")
      ->type_name("TERM")
      ->expected(2)
      ->allow_extra_args(false);
  command.add_option("--top", request->top, "How many terms to show")
      ->check(CLI::Range(1, kMostAnswers))
      ->capture_default_str();
  add_threads_option(command, request->threads);
  return [request] { return run_similar(*request); };
}

const CommandRegistration kSimilarCommand("similar", {"Show a term's nearest terms, senses and analogies",
                                                      define_similar});

}  // namespace
}  // namespace facetry

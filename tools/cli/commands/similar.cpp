#include <fmt/format.h>

#include <ranges>

#include "base/text.h"
#include "tools/cli/log.h"
#include "tools/cli/options.h"

namespace facetry {
namespace {

constexpr int kMostTerms = 20;

std::string describe_sense(const TermSense& sense) {
  if (sense.role == TermRole::known) return "known " + sense.type;
  if (sense.role == TermRole::synonym) return "synonym of a known " + sense.type;
  return fmt::format("{} {} ({:.2f})", sense.role == TermRole::proposed ? "proposed" : "new type", sense.type,
                     sense.score);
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

void print_similar(const SimilarTerms& similar) {
  constexpr std::string_view kRow = "  {:>5}  {:<28}  {:>8}  {}\n";
  fmt::print("{}\n", display_name(similar.category));
  print_term(similar.asked);
  if (similar.analogy)
    fmt::print("{} is to {} as {} is to:\n", similar.analogy->first, similar.analogy->second,
               similar.asked.text);
  fmt::print(kRow, "score", "term", "listings", "type");
  for (const auto& [term, score, relation] : similar.nearest) {
    fmt::print(kRow, fmt::format("{:.2f}", score), term.text, term.listings,
               describe_senses(term) + (relation.empty() ? "" : "; " + relation));
  }
}

ExitStatus run_similar(const CommandRequest<SimilarOptions>& request) {
  for (const char* gap = "";
       const SimilarTerms& similar : find_similar(request.options, logged_run(request.threads))) {
    fmt::print("{}", std::exchange(gap, "\n"));
    print_similar(similar);
  }
  return ExitStatus::done;
}

Action define_similar(CLI::App& command) {
  const auto request = std::make_shared<CommandRequest<SimilarOptions>>();
  SimilarOptions& options = request->options;
  add_project_option(command, options.project);
  command.add_option("TERM", options.term, "A word or phrase of the listings")->type_name("")->required();
  add_category_option(command, options.category);
  const auto set_analogy = [&options](const std::vector<std::string>& terms) {
    options.analogy = {terms.at(0), terms.at(1)};
  };
  command
      .add_option_function<std::vector<std::string>>("--as", set_analogy,
                                                     "Ask for an analogy: `large --as small S` finds `L`")
      ->type_name("TERM")
      ->expected(2)
      ->allow_extra_args(false);
  command.add_option("--top", options.top, "How many terms to show")
      ->check(CLI::Range(1, kMostTerms))
      ->capture_default_str();
  add_threads_option(command, request->threads);
  return [request] { return run_similar(*request); };
}

const CommandRegistration kSimilarCommand("similar", {"Show a term's nearest terms, senses and analogies",
                                                      define_similar});

}  // namespace
}  // namespace facetry

#include <fmt/format.h>

#include <ranges>
#include <set>

#include "base/enums.h"
#include "base/text.h"
#include "discovery/explain/term_search.h"
#include "facetry/discovery.h"
#include "keywords/words/near_matches.h"
#include "project/reports/reports.h"

namespace facetry {
namespace {

constexpr auto kRelationNames = std::to_array<std::string_view>(
    {"same spelling", "same quantity", "inflection", "one slip apart", "abbreviation", "same meaning"});

/// `terms` holds the queried term, followed by the two terms of the analogy if there is one.
SimilarTerms similar_in(const std::string& category, const Glossary& glossary, const TermSearch& search,
                        std::span<const int> terms, std::size_t top) {
  SimilarTerms similar{category, glossary[terms[0]], {}, {}};
  if (terms.size() > 1) similar.analogy = {glossary[terms[1]].text, glossary[terms[2]].text};
  const std::vector<TermAnswer> answers =
      similar.analogy ? search.complete({terms[1], terms[2]}, terms[0]) : search.nearest(terms[0]);
  for (const auto& [term, score, relation] : answers | std::views::take(top))
    similar.nearest.push_back(
        {glossary[term], score, std::string(relation ? kRelationNames.at(index_of(*relation)) : "")});
  return similar;
}

std::string why_no_answer(const std::set<std::string>& unknown, const std::set<std::string>& all_terms) {
  if (all_terms.empty()) return "There are no terms. They come from `discover` with the default method.";
  if (unknown.empty()) return "No one category has all three terms.";
  const std::vector<std::string> texts(all_terms.begin(), all_terms.end());
  return fmt::format("There is no term \"{}\". The nearest spellings are {}.", *unknown.begin(),
                     quoted_list(near_matches(*unknown.begin(), texts)));
}

}  // namespace

std::vector<SimilarTerms> find_similar(const SimilarOptions& options, const RunOptions& run) {
  Project project(Project::existing(options.project));
  refresh_reports(project, run);
  std::vector texts{options.term};
  if (options.analogy) texts.insert(texts.end(), {options.analogy->first, options.analogy->second});
  std::set<std::string> unknown(texts.begin(), texts.end());
  std::set<std::string> all_terms;
  std::vector<SimilarTerms> found;
  for (const std::string& category : project.searched_in(options.category)) {
    const Glossary glossary = project.cache().glossary(category);
    const TermSearch search(glossary, project.wordnet());
    std::vector<int> terms;
    for (const std::string& text : texts) {
      if (const std::optional<int> term = search.find(text)) {
        terms.push_back(*term);
        unknown.erase(text);
      }
    }
    if (terms.size() == texts.size()) {
      found.push_back(similar_in(category, glossary, search, terms, options.top));
    } else {
      std::ranges::transform(glossary, std::inserter(all_terms, all_terms.end()), &Term::text);
    }
  }
  if (found.empty()) throw InputError(why_no_answer(unknown, all_terms));
  return found;
}

}  // namespace facetry

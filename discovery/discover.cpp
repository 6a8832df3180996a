#include "discovery/discover.h"

#include "base/text.h"
#include "discovery/default_method.h"
#include "discovery/published_method.h"

namespace facetry {
namespace {

constexpr std::size_t kFewListings = 30;

void explain_gaps(const Category& category, Findings& findings) {
  if (category.types.empty())
    findings.notes.emplace_back("The taxonomy has no values for it, so only new types are proposed.");
  if (category.listings.size() < kFewListings) {
    findings.notes.push_back("It has only " + counted(category.listings.size(), "listing", "listings") +
                             ", so expect few proposals.");
  }
  if (findings.values.empty() && findings.new_types.empty())
    findings.notes.emplace_back("No phrase in its listings looks like a new value.");
}

}  // namespace

Findings discover_category(const Category& category, const Resources& resources, const JobOptions& options) {
  Findings findings = options.method == Method::published
                          ? discover_by_published_method(category, resources.lexicon.wordnet, options)
                          : discover_by_default_method(category, resources, options);
  explain_gaps(category, findings);
  return findings;
}

}  // namespace facetry

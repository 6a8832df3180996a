#include "discovery/discover.h"

#include "catalog/text.h"
#include "discovery/mended.h"
#include "discovery/published.h"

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

Findings discover(const Category& category, const Resources& resources, const DiscoveryOptions& options) {
  Findings findings = options.method == Method::published
                          ? discover_published(category, resources.lexicon.wordnet, options)
                          : discover_mended(category, resources, options);
  explain_gaps(category, findings);
  return findings;
}

}  // namespace facetry

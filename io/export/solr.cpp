#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/text.h"
#include "io/export/exports.h"

namespace facetry {
namespace {

/// Escapes the characters that Solr reads as syntax: a comma separates, `=>` maps, and `#` may start a
/// comment.
std::string solr_term(const std::string& text) {
  std::string term;
  for (const char c : one_line(text)) {
    if (c == '\\' || c == ',' || c == '=' || c == '#') term += '\\';
    term += c;
  }
  return term;
}

}  // namespace

std::string solr_synonyms(const Taxonomy& taxonomy) {
  std::set<std::string> written;
  std::string file;
  for (const auto& [path, branch] : taxonomy.branches) {
    for (const AttributeType& type : branch.types()) {
      for (const KnownValue& value : type.values) {
        std::vector<std::string> terms{solr_term(value.text)};
        std::ranges::transform(value.synonyms, std::back_inserter(terms), solr_term);
        const std::string line = fmt::format("{}\n", fmt::join(terms, ", "));
        if (terms.size() > 1 && written.insert(line).second) file += line;
      }
    }
  }
  return file;
}

}  // namespace facetry

#include <fmt/format.h>
#include <re2/re2.h>
#include <nlohmann/json.hpp>

#include <set>

#include "base/digest.h"
#include "base/text.h"
#include "facetry/input.h"
#include "io/export/exports.h"

namespace facetry {
namespace {

/// JSON's escapes are all valid in Turtle.
std::string literal(const std::string& text) { return nlohmann::json(text).dump(); }

/// Returns a resource name that stays the same from export to export.
std::string resource(std::string_view kind, const std::vector<std::string>& keys) {
  return fmt::format(":{}-{:.16}", kind, sha256(fmt::to_string(fmt::join(keys, "\n"))));
}

std::string category_resource(const std::string& name) {
  return resource("category", {CategoryPath(name).key()});
}

std::string statement(const std::string& subject, std::vector<std::string> facts, const std::string& label,
                      const std::string& id) {
  facts.push_back("skos:prefLabel " + literal(label));
  if (!id.empty()) facts.push_back("skos:notation " + literal(id));
  return fmt::format("\n{} {} .\n", subject, fmt::join(facts, " ;\n  "));
}

std::string category_scheme(const Taxonomy& taxonomy) {
  std::string text = statement(":categories", {"a skos:ConceptScheme"}, "Categories", "");
  std::set<CategoryPath> written;
  for (const auto& [path, branch] : taxonomy.branches) {
    std::string place = "skos:topConceptOf :categories";
    for (const std::string& name : lineage_names(branch.name)) {
      const CategoryPath step(name);
      if (written.insert(step).second) {
        text += statement(category_resource(name), {"a skos:Concept", "skos:inScheme :categories", place},
                          levels_of(name).back(), step == path ? branch.id : "");
      }
      place = "skos:broader " + category_resource(name);
    }
  }
  return text;
}

std::string type_scheme(const AttributeType& type, const std::string& category) {
  const CategoryPath path(category);
  const std::string scheme = resource("type", {path.key(), comparable(type.name)});
  std::vector<std::string> about{"a skos:ConceptScheme"};
  if (!path.is_root()) about.push_back("dcterms:subject " + category_resource(category));
  std::string text = statement(scheme, about, type.name, type.id);
  for (const KnownValue& value : type.values) {
    std::vector<std::string> facts{"a skos:Concept", "skos:inScheme " + scheme,
                                   "skos:topConceptOf " + scheme};
    for (const std::string& synonym : value.synonyms) {
      if (synonym != value.text) facts.push_back("skos:altLabel " + literal(synonym));
    }
    text += statement(resource("value", {scheme, value.text}), facts, value.text, value.id);
  }
  return text;
}

}  // namespace

std::string skos_turtle(const Taxonomy& taxonomy, std::string_view base_iri) {
  if (!RE2::FullMatch(base_iri, R"([A-Za-z][\w+.-]*:[^\x00-\x20<>"{}|^`\\]*)"))
    throw InputError(
        fmt::format(R"("{}" is no IRI. Give one such as https://example.com/taxonomy/.)", base_iri));
  std::string text = fmt::format(
      "@prefix : <{}> .\n@prefix dcterms: <http://purl.org/dc/terms/> .\n"
      "@prefix skos: <http://www.w3.org/2004/02/skos/core#> .\n{}",
      base_iri, category_scheme(taxonomy));
  for (const auto& [path, branch] : taxonomy.branches) {
    for (const AttributeType& type : branch.types()) text += type_scheme(type, branch.name);
  }
  return text;
}

}  // namespace facetry

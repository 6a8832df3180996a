#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "catalog/taxonomy.h"
#include "catalog/xlsx_reader.h"

// A taxonomy in the formats that other programs read.
namespace facetry {

/// With its header, as `read_taxonomy` reads it.
Grid taxonomy_table(const Taxonomy& taxonomy);

inline constexpr int kTaxonomyJsonFormat = 1;

std::string taxonomy_json(const Taxonomy& taxonomy);

/// Attribute options, with their header. An option's code depends on nothing but its own id or text.
Grid akeneo_options(const Taxonomy& taxonomy, std::string_view locale);

/// A line of equivalents for each value that has synonyms. Elasticsearch reads it too.
std::string solr_synonyms(const Taxonomy& taxonomy);

/// SKOS in Turtle: a concept scheme for each category's type, and one for the categories. Every name starts
/// with `base_iri`. Throws InputError if that is no IRI.
std::string skos_turtle(const Taxonomy& taxonomy, std::string_view base_iri);

/// One line of the list that a lead signs off.
struct Change {
  std::string what;
  std::string category;
  std::string category_id;
  std::string attribute_type;
  std::string type_id;
  KnownValue value;  ///< With only the synonyms that are new.
  std::string by;
  std::string at;
  std::string sheet;
};

/// With its header.
Grid changes_table(std::span<const Change> changes);

/// An array of objects, whose keys are the header.
std::string table_json(const Grid& table);

}  // namespace facetry

#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "catalog/taxonomy.h"
#include "facetry/labelling.h"
#include "io/table/xlsx_reader.h"

// These functions write a taxonomy in the formats that other programs read.
namespace facetry {

/// Returns a header and rows that `read_taxonomy` can read back.
Grid taxonomy_table(const Taxonomy& taxonomy);

inline constexpr int kTaxonomyJsonFormat = 1;

std::string taxonomy_json(const Taxonomy& taxonomy);

/// Returns Akeneo's table of attribute options, with its header. An option's code depends only on its own id
/// or text.
Grid akeneo_options(const Taxonomy& taxonomy, std::string_view locale);

/// Returns a Solr synonyms file, with a line for each value that has synonyms. Elasticsearch reads this
/// format too.
std::string solr_synonyms(const Taxonomy& taxonomy);

/// Returns SKOS in Turtle, with a concept scheme for each category's type and one for the categories. Every
/// name starts with `base_iri`. Throws InputError if that is not an IRI.
std::string skos_turtle(const Taxonomy& taxonomy, std::string_view base_iri);

/// Returns a header and a row for each change.
Grid changes_table(std::span<const Change> changes);

/// Returns a table as a JSON array of objects, whose keys come from its header.
std::string table_json(const Grid& table);

}  // namespace facetry

// Usage: example LISTINGS TAXONOMY
#include <iostream>

#include "catalog/catalog.h"
#include "discovery/discover.h"

int main(int argc, char** argv) {
  using namespace facetry;
  if (argc != 3) return 2;
  const Catalog catalog = read_catalog({.listings = {argv[1]}, .taxonomy = argv[2]});
  const Resources resources = load_resources({shipped_link_model(), fetched_vectors()});
  for (const Category& category : catalog.categories) {
    for (const ProposedValue& value : discover(category, resources, {}).values)
      std::cout << category.name << '\t' << value.attribute_type << '\t' << value.phrase.text << '\t'
                << value.score << '\n';
  }
}

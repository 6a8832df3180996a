// Prints each proposed value with its score. Usage: example LISTINGS TAXONOMY
#include <facetry/facetry.h>

#include <iomanip>
#include <iostream>

int main(int argc, char** argv) try {
  if (argc != 3) return 2;
  const facetry::DiscoverResult result =
      facetry::discover({.input = {.listings = {argv[1]}, .taxonomy = argv[2]}});
  std::cout << std::fixed << std::setprecision(4);
  for (const facetry::CategoryResult& category : result.categories) {
    for (const facetry::ProposedValue& value : category.findings.values)
      std::cout << category.category << '\t' << value.attribute_type << '\t' << value.phrase.text << '\t'
                << value.score << '\n';
  }
} catch (const facetry::InputError& error) {
  std::cerr << error.what() << '\n';
  return 2;
}

facetry_library(poincare PUBLIC facetry::vectors)

facetry_library(poincare PUBLIC facetry::base)

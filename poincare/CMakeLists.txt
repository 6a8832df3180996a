facetry_library(poincare PUBLIC facetry::vectors PRIVATE Boost::headers)

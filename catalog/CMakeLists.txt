facetry_library(catalog PUBLIC facetry::base)

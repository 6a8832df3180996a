facetry_library(cluster PUBLIC facetry::base)

facetry_library(graph PUBLIC facetry::keywords facetry::vectors Boost::headers)

facetry_library(labelling PUBLIC facetry::discovery facetry::store PRIVATE PkgConfig::re2)

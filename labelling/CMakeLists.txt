facetry_library(labelling PUBLIC facetry::discovery facetry::io PRIVATE PkgConfig::re2)

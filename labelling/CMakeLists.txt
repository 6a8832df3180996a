facetry_library(labelling PUBLIC facetry::discovery facetry::store PRIVATE spdlog::spdlog)

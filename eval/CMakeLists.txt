facetry_library(eval PUBLIC facetry::project PRIVATE ICU::uc)

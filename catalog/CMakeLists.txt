facetry_library(catalog PUBLIC fmt::fmt PRIVATE ICU::uc)

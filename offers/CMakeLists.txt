facetry_library(offers PUBLIC facetry::audience facetry::cluster)

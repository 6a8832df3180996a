facetry_library(cluster PUBLIC facetry::vectors)

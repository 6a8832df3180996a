facetry_library(gcn PUBLIC facetry::vectors)

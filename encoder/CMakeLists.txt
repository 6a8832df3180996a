facetry_library(encoder PUBLIC facetry::vectors PRIVATE nlohmann_json::nlohmann_json)

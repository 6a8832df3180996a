facetry_library(tagging PUBLIC facetry::io facetry::vectors PRIVATE nlohmann_json::nlohmann_json PkgConfig::re2)

facetry_library(tagging PUBLIC facetry::discovery facetry::store PRIVATE nlohmann_json::nlohmann_json PkgConfig::re2)

facetry_library(search PUBLIC facetry::tagging nlohmann_json::nlohmann_json PRIVATE PkgConfig::re2 SQLiteCpp SQLite::SQLite3)

facetry_library(store PUBLIC facetry::catalog PRIVATE nlohmann_json::nlohmann_json PkgConfig::zstd SQLiteCpp SQLite::SQLite3)

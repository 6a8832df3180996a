facetry_library(project
  PUBLIC facetry::labelling facetry::offers facetry::pages facetry::search
  PRIVATE PkgConfig::re2 SQLiteCpp SQLite::SQLite3)

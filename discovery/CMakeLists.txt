facetry_library(discovery
  PUBLIC facetry::graph facetry::poincare facetry::gcn facetry::cluster facetry::encoder
  PRIVATE PkgConfig::re2 nlohmann_json::nlohmann_json)

facetry_library(review
  PUBLIC facetry::facetry nlohmann_json::nlohmann_json PkgConfig::httplib
  PRIVATE OpenSSL::Crypto PkgConfig::re2 spdlog::spdlog)

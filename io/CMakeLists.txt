facetry_library(io
  PUBLIC facetry::catalog
  PRIVATE absl::strings ICU::uc nlohmann_json::nlohmann_json PkgConfig::gumbo
          PkgConfig::re2 PkgConfig::xlsxwriter PkgConfig::zip pugixml::pugixml simdjson::simdjson ZLIB::ZLIB
          ${LIBCSV_LIBRARY} ${LIBPHONENUMBER_LIBRARY} PkgConfig::protobuf)

facetry_library(catalog
  PUBLIC fmt::fmt
  PRIVATE Boost::headers ICU::uc nlohmann_json::nlohmann_json OpenSSL::Crypto PkgConfig::gumbo PkgConfig::magic
          PkgConfig::re2 PkgConfig::xlsxwriter PkgConfig::zip pugixml::pugixml ${LIBCSV_LIBRARY})

facetry_library(catalog
  PUBLIC Boost::headers fmt::fmt
  PRIVATE ICU::uc nlohmann_json::nlohmann_json OpenSSL::Crypto PkgConfig::gumbo PkgConfig::magic
          PkgConfig::re2 PkgConfig::xlsxwriter PkgConfig::zip pugixml::pugixml simdjson::simdjson TBB::tbb ZLIB::ZLIB
          ${LIBCSV_LIBRARY})

facetry_library(catalog
  PUBLIC fmt::fmt
  PRIVATE Boost::headers ICU::uc OpenSSL::Crypto PkgConfig::gumbo PkgConfig::magic PkgConfig::re2
          PkgConfig::xlsxwriter PkgConfig::zip pugixml::pugixml ${LIBCSV_LIBRARY})

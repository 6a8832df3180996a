facetry_library(catalog
  PUBLIC fmt::fmt
  PRIVATE Boost::locale ICU::uc OpenSSL::Crypto PkgConfig::gumbo PkgConfig::magic PkgConfig::re2 ${LIBCSV_LIBRARY})

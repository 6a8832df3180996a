facetry_library(catalog
  PUBLIC absl::flat_hash_map absl::flat_hash_set absl::inlined_vector Boost::headers fmt::fmt
  PRIVATE absl::strings ICU::uc nlohmann_json::nlohmann_json OpenSSL::Crypto PkgConfig::gumbo
          PkgConfig::re2 PkgConfig::xlsxwriter PkgConfig::zip pugixml::pugixml simdjson::simdjson TBB::tbb ZLIB::ZLIB
          ${LIBCSV_LIBRARY} ${LIBPHONENUMBER_LIBRARY} PkgConfig::protobuf)

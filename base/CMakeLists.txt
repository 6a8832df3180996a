facetry_library(base
  PUBLIC absl::flat_hash_map absl::flat_hash_set absl::inlined_vector Boost::headers Eigen3::Eigen fmt::fmt
  PRIVATE ICU::uc nlohmann_json::nlohmann_json OpenSSL::Crypto PkgConfig::zstd TBB::tbb ${CMAKE_DL_LIBS})
target_compile_definitions(facetry_base PRIVATE FACETRY_VERSION="${PROJECT_VERSION}")

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(facetry ${sources})
target_compile_definitions(facetry PRIVATE FACETRY_VERSION="${PROJECT_VERSION}")
target_link_libraries(facetry
  PRIVATE facetry::eval facetry::review facetry::offers facetry::search CLI11::CLI11 ICU::uc nlohmann_json::nlohmann_json PkgConfig::re2 spdlog::spdlog
          TBB::tbb)

# The program looks for its data in ../share/facetry. Links, so that a new model needs no rebuild.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/facetry)
foreach(name link_model.json audience_rules.csv)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/data/${name} ${PROJECT_BINARY_DIR}/share/facetry/${name} COPY_ON_ERROR SYMBOLIC)
endforeach()

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(facetry ${sources})
target_compile_definitions(facetry PRIVATE FACETRY_VERSION="${PROJECT_VERSION}")
target_link_libraries(facetry
  PRIVATE facetry::eval facetry::review CLI11::CLI11 nlohmann_json::nlohmann_json PkgConfig::re2 spdlog::spdlog
          TBB::tbb)

# The program looks for its model in ../share/facetry. A link, so that a new model needs no rebuild.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/facetry)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/data/link_model.json ${PROJECT_BINARY_DIR}/share/facetry/link_model.json
     COPY_ON_ERROR SYMBOLIC)

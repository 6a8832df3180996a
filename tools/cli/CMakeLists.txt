file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(facetry ${sources})
target_link_libraries(facetry PRIVATE facetry::facetry facetry::review CLI11::CLI11 ICU::uc PkgConfig::re2 spdlog::spdlog)
set_target_properties(facetry PROPERTIES INSTALL_RPATH "$ORIGIN/../lib")

# The library looks for its data in ../share/facetry. Links, so that a new model needs no rebuild.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/facetry)
foreach(name link_model.json span_encoder.model audience_rules.csv)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/data/${name} ${PROJECT_BINARY_DIR}/share/facetry/${name} COPY_ON_ERROR SYMBOLIC)
endforeach()

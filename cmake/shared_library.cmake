# libfacetry.so holds all the folders. Its callers need only include/facetry, with no other library and no flags.
list(TRANSFORM facetry_libraries PREPEND facetry_ OUTPUT_VARIABLE parts)
list(TRANSFORM parts REPLACE ".+" "$<TARGET_OBJECTS:\\0>" OUTPUT_VARIABLE objects)
add_library(facetry_shared SHARED ${objects})
add_library(facetry::facetry ALIAS facetry_shared)
set_target_properties(facetry_shared PROPERTIES
  OUTPUT_NAME facetry EXPORT_NAME facetry LINKER_LANGUAGE CXX
  VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR}
  LINK_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/exports.map)
target_link_libraries(facetry_shared PRIVATE ${parts})
target_link_options(facetry_shared PRIVATE LINKER:--version-script=${CMAKE_CURRENT_LIST_DIR}/exports.map
                                           LINKER:-Bsymbolic-functions)
target_include_directories(facetry_shared PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                                 $<INSTALL_INTERFACE:include>)
target_compile_features(facetry_shared PUBLIC cxx_std_20)

# Makes the static library facetry::<name> from the sources of the calling folder and its subfolders.
function(facetry_library name)
  cmake_parse_arguments(ARG "" "" "PUBLIC;PRIVATE" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
  list(FILTER sources EXCLUDE REGEX "/gcn/torch/") # That is a module of its own.
  add_library(facetry_${name} STATIC ${sources})
  add_library(facetry::${name} ALIAS facetry_${name})
  target_include_directories(facetry_${name} PUBLIC ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/include)
  target_link_libraries(facetry_${name} PUBLIC ${ARG_PUBLIC} PRIVATE ${ARG_PRIVATE})
endfunction()

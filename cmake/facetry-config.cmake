# Gives facetry::facetry, which is discovery and all that it rests on.
include_guard(DIRECTORY)
include(${CMAKE_CURRENT_LIST_DIR}/dependencies.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/facetry-targets.cmake)

get_filename_component(FACETRY_PREFIX ${CMAKE_CURRENT_LIST_DIR}/../../.. REALPATH)
configure_file(${CMAKE_CURRENT_LIST_DIR}/installation.cpp.in facetry_installation.cpp @ONLY)

add_library(facetry::facetry INTERFACE IMPORTED)
target_sources(facetry::facetry INTERFACE ${CMAKE_CURRENT_BINARY_DIR}/facetry_installation.cpp)
target_link_libraries(facetry::facetry INTERFACE facetry::discovery)
target_compile_features(facetry::facetry INTERFACE cxx_std_20)
target_compile_definitions(facetry::facetry INTERFACE EIGEN_DONT_PARALLELIZE)
# Eigen aligns its matrices for the instruction set, so both sides must be built for the same.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  target_compile_options(facetry::facetry INTERFACE -march=x86-64-v3)
endif()

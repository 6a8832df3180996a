cmake_minimum_required(VERSION 3.25)
project(facetry VERSION 0.1.0 LANGUAGES C CXX)

include(cmake/toolchain.cmake)
include(cmake/dependencies.cmake)
include(cmake/library.cmake)

# Each folder depends only on those before it.
set(facetry_libraries catalog store keywords vectors graph poincare gcn cluster discovery labelling tagging offers
  search pages project eval review)
foreach(folder IN LISTS facetry_libraries ITEMS tools)
  add_subdirectory(${folder})
endforeach()

include(cmake/install.cmake)

option(BUILD_TESTING "Build the tests" ON)
if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()

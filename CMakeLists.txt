cmake_minimum_required(VERSION 3.25)
project(facetry VERSION 0.2.0 LANGUAGES C CXX)

include(cmake/toolchain.cmake)
include(cmake/dependencies.cmake)
include(cmake/library.cmake)

# Each folder depends only on those before it.
set(facetry_libraries base catalog io keywords vectors graph poincare gcn cluster encoder discovery tagging
  audience offers search labelling pages project eval)
foreach(folder IN LISTS facetry_libraries)
  add_subdirectory(${folder})
endforeach()
include(cmake/shared_library.cmake)

# The fronts call that library.
add_subdirectory(review)
add_subdirectory(tools)

include(cmake/install.cmake)

option(BUILD_TESTING "Build the tests" ON)
if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()

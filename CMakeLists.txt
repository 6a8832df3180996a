cmake_minimum_required(VERSION 3.25)
project(facetry VERSION 0.1.0 LANGUAGES C CXX)

include(cmake/toolchain.cmake)
include(cmake/dependencies.cmake)
include(cmake/library.cmake)

# Each folder depends only on those before it.
foreach(folder catalog keywords vectors graph poincare gcn cluster discovery eval tools)
  add_subdirectory(${folder})
endforeach()

include(CTest)
if(BUILD_TESTING)
  add_subdirectory(tests)
endif()

find_package(GTest REQUIRED)
include(GoogleTest)

# One test program for each library, from the folder of the same name.
foreach(folder catalog keywords vectors graph poincare gcn cluster discovery eval)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  if(sources)
    add_executable(${folder}_tests ${sources})
    target_link_libraries(${folder}_tests PRIVATE facetry::${folder} GTest::gmock GTest::gtest_main)
    gtest_discover_tests(${folder}_tests DISCOVERY_MODE PRE_TEST)
  endif()
endforeach()

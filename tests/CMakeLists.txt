find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

# Makes the test program <folder>_tests from the folder of that name, linked with the other arguments.
function(facetry_tests folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  if(sources)
    add_executable(${folder}_tests ${sources})
    target_link_libraries(${folder}_tests PRIVATE ${ARGN} GTest::gmock GTest::gtest_main rapidcheck)
    gtest_discover_tests(${folder}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                         PROPERTIES ENVIRONMENT RC_PARAMS=seed=1)
  endif()
endfunction()

foreach(folder IN LISTS facetry_libraries)
  facetry_tests(${folder} facetry::${folder} facetry::io)
endforeach()
facetry_tests(review facetry::review)
facetry_tests(api facetry::facetry)
add_dependencies(api_tests facetry)
target_include_directories(api_tests PRIVATE ${PROJECT_SOURCE_DIR})
add_subdirectory(gcn/torch)
target_link_libraries(io_tests PRIVATE PkgConfig::xlsxwriter PkgConfig::zip)
target_compile_definitions(discovery_tests PRIVATE
  FACETRY_LINK_MODEL="${PROJECT_SOURCE_DIR}/data/link_model.json")

target_compile_definitions(encoder_tests PRIVATE FACETRY_TESTS="${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(encoder_tests PRIVATE nlohmann_json::nlohmann_json)

add_dependencies(tagging_tests title_parser)
target_compile_definitions(tagging_tests PRIVATE FACETRY_TESTS="${CMAKE_CURRENT_SOURCE_DIR}")

facetry_tests(tools facetry::io facetry::vectors nlohmann_json::nlohmann_json)
add_dependencies(tools_tests facetry)
target_compile_definitions(tools_tests PRIVATE
  FACETRY_PROGRAM="$<TARGET_FILE:facetry>" FACETRY_SAMPLE="${PROJECT_SOURCE_DIR}/data/sample"
  FACETRY_TESTS="${CMAKE_CURRENT_SOURCE_DIR}")

# On Debian's Python, which has its Selenium.
foreach(name api kills pages requests tutorial)
  add_test(NAME System.${name} COMMAND /usr/bin/python3 -B -m unittest test_${name}
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/system)
  set_tests_properties(System.${name} PROPERTIES ENVIRONMENT FACETRY=$<TARGET_FILE:facetry> COST 100)
endforeach()

if(CMAKE_CXX_FLAGS MATCHES "fuzzer")
  add_subdirectory(fuzz)
endif()

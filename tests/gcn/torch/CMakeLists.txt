# A program of its own, so that gcn_tests loads LibTorch as the product does.
add_executable(gcn_torch_tests sparse_product_test.cpp)
target_link_libraries(gcn_torch_tests PRIVATE facetry_torch_objects GTest::gtest_main)
gtest_discover_tests(gcn_torch_tests DISCOVERY_MODE PRE_TEST)

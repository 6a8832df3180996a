add_executable(facetry-papers datasets.cpp main.cpp)
target_link_libraries(facetry-papers PRIVATE facetry::gcn facetry::io facetry::poincare)

cmake_minimum_required(VERSION 3.25)
project(example LANGUAGES CXX)

find_package(facetry REQUIRED)
add_executable(example example.cpp)
target_link_libraries(example PRIVATE facetry::facetry)

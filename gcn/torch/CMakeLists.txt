find_package(OpenMP REQUIRED COMPONENTS CXX)
find_package(Torch REQUIRED GLOBAL)  # The gradient check links it too.

# All that touches LibTorch, as one translation unit so that its headers are parsed once.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(facetry_torch_objects OBJECT ${sources})
set_target_properties(facetry_torch_objects PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_include_directories(facetry_torch_objects PUBLIC ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/include)
target_link_libraries(facetry_torch_objects PUBLIC torch Eigen3::Eigen PRIVATE absl::flat_hash_set OpenMP::OpenMP_CXX)

add_library(facetry_torch MODULE)
target_link_libraries(facetry_torch PRIVATE facetry_torch_objects)

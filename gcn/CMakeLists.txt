add_subdirectory(torch)

facetry_library(gcn PUBLIC facetry::base PRIVATE ${CMAKE_DL_LIBS})
add_dependencies(facetry_gcn facetry_torch)
target_compile_definitions(facetry_gcn PRIVATE FACETRY_TORCH_MODULE="lib/$<TARGET_FILE_NAME:facetry_torch>")

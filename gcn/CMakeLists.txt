add_subdirectory(torch)

facetry_library(gcn PUBLIC facetry::vectors PRIVATE ${CMAKE_DL_LIBS})
add_dependencies(facetry_gcn facetry_torch)
file(RELATIVE_PATH module_folder ${CMAKE_RUNTIME_OUTPUT_DIRECTORY} ${CMAKE_LIBRARY_OUTPUT_DIRECTORY})
target_compile_definitions(facetry_gcn PRIVATE
  FACETRY_TORCH_MODULE="${module_folder}/$<TARGET_FILE_NAME:facetry_torch>")

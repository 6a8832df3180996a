facetry_library(project PUBLIC facetry::labelling facetry::offers facetry::pages facetry::search)
target_compile_definitions(facetry_project PRIVATE FACETRY_VERSION="${PROJECT_VERSION}")

add_executable(facetry-teach main.cpp encoder_inputs.cpp)
target_link_libraries(facetry-teach PRIVATE facetry::tagging facetry::encoder nlohmann_json::nlohmann_json)

# The title parser is trained here, so that it always follows data/titles and the features in the code.
file(GLOB titles CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/data/titles/*.txt)
file(GLOB vectors CONFIGURE_DEPENDS $ENV{XDG_CACHE_HOME}/facetry/*/*.safetensors $ENV{HOME}/.cache/facetry/*/*.safetensors)
set(share ${PROJECT_BINARY_DIR}/share/facetry)
add_custom_command(
  OUTPUT ${share}/title_parser.model ${share}/plain_title_parser.model
  COMMAND facetry-teach train ${titles}
  DEPENDS facetry-teach ${titles} ${vectors})
add_custom_target(title_parser ALL DEPENDS ${share}/title_parser.model)
add_dependencies(facetry title_parser)

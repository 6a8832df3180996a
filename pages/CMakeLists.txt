find_program(ESBUILD esbuild REQUIRED)

# Each script and the style sheet are bundled, and then compiled into the program.
file(GLOB web_sources CONFIGURE_DEPENDS web/*)
set(bundles ${CMAKE_CURRENT_BINARY_DIR}/web)
add_custom_command(
  OUTPUT ${bundles}/assets.cpp
  COMMAND ${ESBUILD} app.js report.js style.css --bundle --minify --log-level=warning --outdir=${bundles}
  COMMAND ${CMAKE_COMMAND} -DFOLDER=${bundles} -P ${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/web
  DEPENDS ${web_sources} embed.cmake)
add_library(facetry_assets STATIC ${bundles}/assets.cpp)
set_target_properties(facetry_assets PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
target_include_directories(facetry_assets PRIVATE ${PROJECT_SOURCE_DIR})

facetry_library(pages
  PUBLIC facetry::catalog
  PRIVATE facetry_assets nlohmann_json::nlohmann_json OpenSSL::Crypto ZLIB::ZLIB)

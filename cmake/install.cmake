# Two components, and a Debian package of each: the program, and the headers for other programs.
set(share ${PROJECT_BINARY_DIR}/share)
add_custom_command(
  OUTPUT ${share}/facetry.1 ${share}/facetry.bash
  COMMAND facetry describe man > ${share}/facetry.1
  COMMAND facetry describe bash > ${share}/facetry.bash
  DEPENDS facetry)
add_custom_target(descriptions ALL DEPENDS ${share}/facetry.1)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME program)
install(TARGETS facetry facetry_torch RUNTIME DESTINATION bin LIBRARY DESTINATION lib)
install(TARGETS facetry_shared EXPORT facetry-targets LIBRARY DESTINATION lib NAMELINK_COMPONENT dev)
install(PROGRAMS tools/fetch-model DESTINATION bin RENAME facetry-fetch-model)
install(FILES data/link_model.json data/span_encoder.model data/audience_rules.csv tools/spark_job.py
              ${share}/facetry/title_parser.model ${share}/facetry/plain_title_parser.model DESTINATION share/facetry)
install(DIRECTORY data/sample DESTINATION share/facetry)
install(FILES ${share}/facetry.1 DESTINATION share/man/man1)
install(FILES ${share}/facetry.bash DESTINATION share/bash-completion/completions RENAME facetry)
install(FILES README.md CHANGELOG.md CONTRIBUTING.md LICENSE DESTINATION share/doc/facetry)
install(DIRECTORY docs DESTINATION share/doc/facetry)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME dev)
install(DIRECTORY include/facetry DESTINATION include)
install(EXPORT facetry-targets NAMESPACE facetry:: FILE facetry-config.cmake DESTINATION lib/cmake/facetry)
include(CMakePackageConfigHelpers)
write_basic_package_version_file(facetry-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES ${PROJECT_BINARY_DIR}/facetry-config-version.cmake DESTINATION lib/cmake/facetry)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_PACKAGE_CONTACT "The facetry project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Completes a product taxonomy and tags listings with it")
set(CPACK_PACKAGE_DESCRIPTION "From a marketplace's listings, it finds the missing attribute values, types and synonyms.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_NAME facetry)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_DEPENDS "ca-certificates, curl, libopenblas0-openmp, wordnet-base")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS_PRIVATE_DIRS ${CMAKE_LIBRARY_OUTPUT_DIRECTORY})
set(CPACK_DEBIAN_DEV_PACKAGE_DEPENDS "facetry (= ${PROJECT_VERSION})")
include(CPack)

facetry_library(keywords PUBLIC facetry::catalog PRIVATE PkgConfig::re2 ICU::uc ICU::i18n)

find_path(WORDNET_FOLDER index.noun PATH_SUFFIXES share/wordnet REQUIRED)
target_compile_definitions(facetry_keywords PRIVATE FACETRY_WORDNET_FOLDER="${WORDNET_FOLDER}")

# The word lists are compiled into the program, as the rows of a table in languages.cpp.
file(GLOB word_lists CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/data/lang/*/*.txt)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${word_lists})
foreach(path IN LISTS word_lists)
  file(READ ${path} text)
  string(REGEX MATCH "([^/]+)/([^/]+)\\.txt$" name ${path})
  string(APPEND rows "{\"${CMAKE_MATCH_1}\", WordList::${CMAKE_MATCH_2}, R\"list(${text})list\"},\n")
endforeach()
file(CONFIGURE OUTPUT word_lists.inc CONTENT "@rows@" @ONLY)
target_include_directories(facetry_keywords PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

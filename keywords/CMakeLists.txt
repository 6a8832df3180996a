facetry_library(keywords PUBLIC facetry::catalog Boost::headers PRIVATE ICU::uc ICU::i18n)

find_path(WORDNET_FOLDER index.noun PATH_SUFFIXES share/wordnet REQUIRED)
target_compile_definitions(facetry_keywords PRIVATE FACETRY_WORDNET_FOLDER="${WORDNET_FOLDER}")

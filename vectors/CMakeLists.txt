find_path(FASTTEXT_INCLUDE_DIR fasttext/model.h REQUIRED)
find_library(FASTTEXT_LIBRARY fasttext REQUIRED)

facetry_library(vectors PUBLIC facetry::keywords PRIVATE nlohmann_json::nlohmann_json simdjson::simdjson ${FASTTEXT_LIBRARY})
target_include_directories(facetry_vectors SYSTEM PRIVATE ${FASTTEXT_INCLUDE_DIR})

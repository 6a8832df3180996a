facetry_library(audience PUBLIC facetry::tagging)
# With AVX, GCC 12 warns of loads past Eigen's arrays of four in branches that are never taken.
target_compile_options(facetry_audience PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-array-bounds>)

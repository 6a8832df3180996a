facetry_library(vectors PUBLIC facetry::catalog Eigen3::Eigen)

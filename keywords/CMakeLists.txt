facetry_library(keywords PUBLIC facetry::catalog Boost::headers PRIVATE ICU::uc ICU::i18n)

facetry_library(eval PUBLIC facetry::discovery PRIVATE ICU::uc nlohmann_json::nlohmann_json spdlog::spdlog)

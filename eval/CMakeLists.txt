facetry_library(eval PUBLIC facetry::discovery PRIVATE nlohmann_json::nlohmann_json spdlog::spdlog TBB::tbb)

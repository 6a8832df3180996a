#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "facetry/discovery.h"
#include "facetry/tagging.h"
#include "tools/cli/command.h"

namespace facetry {

// The options that several commands share. Each function's target must outlive the parsing.

/// An option that names a table's file.
CLI::Option* add_table_option(CLI::App& command, const std::string& name,
                              const std::function<void(TableInput)>& take, const std::string& help);

/// An option that takes a number from 0 to 1. The help shows `default_share`.
CLI::Option* add_share_option(CLI::App& command, const std::string& name, std::optional<float>& share,
                              float default_share, const std::string& help);

void add_category_option(CLI::App& command, std::string& category);
void add_encoding_option(CLI::App& command, Encoding& encoding);
void add_project_option(CLI::App& command, std::filesystem::path& folder);
void add_rules_option(CLI::App& command, std::optional<std::filesystem::path>& rules);
void add_threads_option(CLI::App& command, int& threads);
void add_vector_options(CLI::App& command, std::optional<VectorChoice>& vectors);

/// The options of the input and of the method, for `discover` and `eval`.
void add_discovery_options(CLI::App& command, DiscoverOptions& options);

/// The options of the input and of the models, for `tag`, `offers` and `audience`.
void add_tagging_options(CLI::App& command, TaggingOptions& options);

}  // namespace facetry

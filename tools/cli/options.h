#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

#include "catalog/catalog.h"
#include "discovery/discover.h"
#include "discovery/resources.h"
#include "tools/cli/command.h"

// Groups of options that commands share. Each target must outlive the parsing.
namespace facetry {

/// --encoding, for all the text files that a command reads.
void add_encoding_option(CLI::App& command, Encoding& encoding);

/// --listings, --taxonomy, --category, --encoding and the --*-column options.
void add_feed_options(CLI::App& command, CatalogInput& input);

/// An option that takes a number from 0 to 1.
void add_share_option(CLI::App& command, const std::string& name, float& share, const std::string& help);

/// Those of a feed, and --pool-below.
void add_catalog_options(CLI::App& command, CatalogInput& input);

/// --method, --percentile, --precision and --seed.
void add_discovery_options(CLI::App& command, DiscoveryOptions& options);

/// --vectors and --no-vectors. The default is the model in the user's cache, if set-up has fetched it.
void add_vector_options(CLI::App& command, std::optional<std::filesystem::path>& vectors);

/// --link-model, which defaults to the model that ships with the program, and the vector options.
void add_resource_options(CLI::App& command, ResourcePaths& paths);

/// --rules, which defaults to the audience rules that ship with the program.
void add_rules_option(CLI::App& command, std::filesystem::path& rules);

/// --threads, which defaults to one for each core.
void add_threads_option(CLI::App& command, int& threads);

/// DIR, the project folder.
void add_project_option(CLI::App& command, std::filesystem::path& folder);

/// Whoever runs the program.
std::string login_name();

/// As --method spells it.
std::string_view method_name(Method method);

}  // namespace facetry

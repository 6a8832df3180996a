#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

#include "catalog/catalog.h"
#include "project/discover.h"
#include "project/taggers.h"
#include "tools/cli/command.h"

// Groups of options that commands share. Each target must outlive the parsing.
namespace facetry {

/// --encoding, for all the text files that a command reads.
void add_encoding_option(CLI::App& command, Encoding& encoding);

/// --listings, --taxonomy, --category, --encoding and the --*-column options.
void add_feed_options(CLI::App& command, CatalogInput& input);

/// An option that takes a number from 0 to 1.
void add_share_option(CLI::App& command, const std::string& name, float& share, const std::string& help);
/// The same for one that the project remembers. The help shows its `default_share`.
void add_share_option(CLI::App& command, const std::string& name, std::optional<float>& share,
                      float default_share, const std::string& help);

/// Those of a feed, and --pool-below.
void add_catalog_options(CLI::App& command, CatalogInput& input);

/// --method, --percentile, --precision, --seed, --link-model and the vector options.
void add_discovery_options(CLI::App& command, DiscoverOptions& options);

/// --vectors and --no-vectors.
void add_vector_options(CLI::App& command, std::optional<VectorChoice>& vectors);

/// The options of the listings, --out, --labelled, --model, --retrain and the vector options.
void add_tagging_options(CLI::App& command, TaggingOptions& options);

/// --rules, for the audience rules.
void add_rules_option(CLI::App& command, std::optional<std::filesystem::path>& rules);

/// --threads, which defaults to one for each core.
void add_threads_option(CLI::App& command, int& threads);

/// DIR, the project folder.
void add_project_option(CLI::App& command, std::filesystem::path& folder);

/// Whoever runs the program.
std::string login_name();

}  // namespace facetry

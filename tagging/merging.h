#pragma once

#include <filesystem>
#include <map>
#include <span>

#include "catalog/shelf.h"

namespace facetry::tagging {

/// Notes how many bytes each shelf has in a project's mentions.csv, so that merging need not read them. The
/// shelves are those of one feed.
void note_mention_sizes(const std::filesystem::path& project,
                        const std::map<const Shelf*, std::size_t>& bytes);

/// Gives a project the mentions and the models of others, which have tagged different categories. Throws
/// InputError.
void merge_mentions(std::span<const std::filesystem::path> parts, const std::filesystem::path& project);

}  // namespace facetry::tagging

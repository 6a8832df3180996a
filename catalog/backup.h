#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "catalog/answer.h"
#include "catalog/encoding.h"

namespace facetry {

/// A CSV file that holds the answers whole.
std::string backup_file(std::span<const Answer> answers);

/// Throws InputError, also for a row that a spreadsheet has changed.
std::vector<Answer> read_backup(const std::filesystem::path& path, const Encoding& encoding = {});

}  // namespace facetry

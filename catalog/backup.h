#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "catalog/answer.h"
#include "catalog/encoding.h"
#include "catalog/pooling.h"

namespace facetry {

/// All that is needed to understand people's answers in another folder.
struct Backup {
  std::vector<Answer> answers;
  std::vector<Pool> pools;  ///< With every member that they have had.
};

/// A CSV file with a row for each answer.
std::string backup_file(const Backup& backup);

/// Throws InputError, also for a row that a spreadsheet has changed.
Backup read_backup(const std::filesystem::path& path, const Encoding& encoding = {});

}  // namespace facetry

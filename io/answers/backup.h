#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "catalog/answer.h"
#include "catalog/pooling.h"
#include "facetry/input.h"

namespace facetry {

/// All that is needed to understand people's answers in another folder.
struct Backup {
  std::vector<Answer> answers;
  std::vector<PoolMember> members;
};

/// Returns a CSV file with a row for each answer.
std::string backup_file(const Backup& backup);

/// Reads a backup, and masks any contact details in its examples. Throws InputError, also for a row that a
/// spreadsheet has changed.
Backup read_backup(const TableInput& input, const Encoding& encoding = {});

}  // namespace facetry

#pragma once

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Exception.h>
#include <SQLiteCpp/Transaction.h>

#include <filesystem>
#include <functional>
#include <memory>

namespace facetry {

/// Opens `labels.db`, or makes it. Throws InputError if it is damaged or from a later version.
std::unique_ptr<SQLite::Database> open_labels(const std::filesystem::path& file);

/// Runs `work` in a transaction, or as part of the one that is already open. An immediate transaction takes
/// the write lock first.
void in_transaction(SQLite::Database& database, const std::function<void()>& work,
                    SQLite::TransactionBehavior behaviour = SQLite::TransactionBehavior::IMMEDIATE);

/// Throws an error that names the file and the remedy: InputError if the file is at fault.
[[noreturn]] void explain_failure(const std::filesystem::path& file, const SQLite::Exception& error);

}  // namespace facetry

#pragma once

#include <SQLiteCpp/Database.h>

#include <filesystem>
#include <functional>
#include <memory>

namespace facetry {

/// Opens `labels.db`, or makes it. Throws InputError if it is damaged or from a later version.
std::unique_ptr<SQLite::Database> open_labels(const std::filesystem::path& file);

/// Takes the write lock first. Inside another transaction, it is part of that one.
void in_transaction(SQLite::Database& database, const std::function<void()>& work);

}  // namespace facetry

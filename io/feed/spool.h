#pragma once

#include <absl/container/flat_hash_map.h>

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "catalog/category.h"
#include "catalog/category_path.h"

// A feed is sorted into its categories on disk, so that memory use does not grow with its size. The spool
// file is in $TMPDIR, has no name, and is freed with its last chunk. Disk errors throw std::system_error.
namespace facetry {

class SpoolFile;

/// A few records of one category.
struct Chunk {
  /// Returns the records' texts, each ended by a NUL. Many threads may call it at once.
  std::function<std::string()> read;
  std::size_t bytes = 0;
  std::size_t records = 0;

  /// Returns the texts of all the records, one record after another.
  [[nodiscard]] std::vector<std::string> texts() const;

  /// Returns the records as listings, if they were added as listings.
  [[nodiscard]] std::vector<Listing> load() const;
};

/// A category's listings, in the order of the feed.
struct SpooledCategory {
  std::string name;  ///< The commonest spelling.
  std::vector<Chunk> chunks;

  [[nodiscard]] std::size_t size() const;
  [[nodiscard]] std::vector<Listing> load() const;
};

class CategorySpooler {
 public:
  CategorySpooler();

  /// Adds a record to a category. Each text is cut off at its first NUL.
  void add(const std::string& category, std::initializer_list<std::string_view> texts);

  void add(const std::string& category, const Listing& listing) {
    add(category,
        {listing.id, listing.title, listing.description, listing.price, listing.seller, listing.brand});
  }

  /// Writes what is still buffered, and returns the categories, ordered by path.
  std::vector<SpooledCategory> finish() &&;

 private:
  struct CategoryBuffer {
    SpooledCategory spooled;
    std::string unwritten;
    std::size_t records = 0;  ///< The number of records in `unwritten`.
    std::size_t uses_of_name = 0;
  };

  struct NameUsage {
    CategoryBuffer* buffer = nullptr;
    std::size_t uses = 0;
  };

  void write(CategoryBuffer& buffer);

  std::shared_ptr<SpoolFile> file_;
  std::map<CategoryPath, CategoryBuffer> buffers_;
  absl::flat_hash_map<std::string, NameUsage> names_;
  std::size_t unwritten_ = 0;
};

}  // namespace facetry

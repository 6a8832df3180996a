#pragma once

#include <absl/container/flat_hash_map.h>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "catalog/category.h"
#include "catalog/category_path.h"

// A feed is sorted into its categories on disk, so that memory does not follow its size. The file is in
// $TMPDIR, has no name, and goes with its last bundle. Faults of the disk throw std::system_error.
namespace facetry {

class SpoolFile;

/// A few records of one category.
struct Bundle {
  /// Gives the records' texts, each ended by a NUL. It is safe to call from many threads.
  std::function<std::string()> read;
  std::size_t bytes = 0;
  std::size_t records = 0;

  /// Those of all its records in a row.
  [[nodiscard]] std::vector<std::string> texts() const;

  /// For records that are listings.
  [[nodiscard]] std::vector<Listing> load() const;
};

/// A category's listings, in the order of the feed.
struct Shelf {
  std::string name;  ///< The commonest spelling.
  std::vector<Bundle> bundles;

  [[nodiscard]] std::size_t size() const;
  [[nodiscard]] std::vector<Listing> load() const;
};

class Shelver {
 public:
  Shelver();

  /// A text ends at any NUL in it.
  void add(const std::string& category, std::initializer_list<std::string_view> texts);

  void add(const std::string& category, const Listing& listing) {
    add(category,
        {listing.id, listing.title, listing.description, listing.price, listing.seller, listing.brand});
  }

  /// In the order of their paths.
  std::vector<Shelf> finish() &&;

 private:
  struct Pile {
    Shelf shelf;
    std::string unwritten;
    std::size_t records = 0;  ///< Those that are unwritten.
    std::size_t uses_of_name = 0;
  };

  struct Spelling {
    Pile* pile = nullptr;
    std::size_t uses = 0;
  };

  void write(Pile& pile);

  std::shared_ptr<SpoolFile> file_;
  std::map<CategoryPath, Pile> piles_;
  absl::flat_hash_map<std::string, Spelling> spellings_;
  std::size_t unwritten_ = 0;
};

}  // namespace facetry

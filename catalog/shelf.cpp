#include "catalog/shelf.h"

#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <system_error>

#include "catalog/file.h"

namespace facetry {
namespace {

constexpr std::size_t kLargestBundle = 64 << 10;
constexpr std::size_t kMostUnwritten = 16 << 20;

}  // namespace

class SpoolFile {
 public:
  SpoolFile() : folder_(std::filesystem::temp_directory_path()) {
    std::string name = folder_ / "facetry-XXXXXX";
    file_.reset(fdopen(mkstemp(name.data()), "w+b"));
    check(file_ && unlink(name.c_str()) == 0);
  }

  /// Returns their offset.
  std::size_t append(std::string_view bytes) {
    check(std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) == bytes.size() &&
          std::fflush(file_.get()) == 0);
    return std::exchange(size_, size_ + bytes.size());
  }

  [[nodiscard]] std::string read(std::size_t offset, std::size_t size) const {
    std::string bytes(size, '\0');
    check(pread(fileno(file_.get()), bytes.data(), size, static_cast<off_t>(offset)) == std::ssize(bytes));
    return bytes;
  }

 private:
  void check(bool has_worked) const {
    if (!has_worked)
      throw std::system_error(errno, std::generic_category(),
                              "Cannot write the listings to " + folder_.string() + " ($TMPDIR)");
  }

  std::filesystem::path folder_;
  OpenFile file_{nullptr, std::fclose};
  std::size_t size_ = 0;
};

std::vector<std::string> Bundle::texts() const {
  const std::string spooled = read();
  std::vector<std::string> all;
  for (std::size_t next = 0; next < bytes;) next += all.emplace_back(&spooled[next]).size() + 1;
  return all;
}

std::vector<Listing> Bundle::load() const {
  std::vector<std::string> all = texts();
  auto next = std::make_move_iterator(all.begin());
  std::vector<Listing> listings(records);
  for (Listing& listing : listings) listing = {*next++, *next++, *next++, *next++, *next++, *next++};
  return listings;
}

std::size_t Shelf::size() const {
  std::size_t listings = 0;
  for (const Bundle& bundle : bundles) listings += bundle.records;
  return listings;
}

std::vector<Listing> Shelf::load() const {
  std::vector<Listing> listings;
  listings.reserve(size());
  for (const Bundle& bundle : bundles) std::ranges::move(bundle.load(), std::back_inserter(listings));
  return listings;
}

Shelver::Shelver() : file_(std::make_shared<SpoolFile>()) {}

void Shelver::add(const std::string& category, std::initializer_list<std::string_view> texts) {
  Spelling& spelling = spellings_[category];
  if (spelling.uses++ == 0) spelling.pile = &piles_[CategoryPath(category)];
  Pile& pile = *spelling.pile;
  if (std::tie(spelling.uses, pile.shelf.name) > std::tie(pile.uses_of_name, category)) {
    pile.shelf.name = category;
    pile.uses_of_name = spelling.uses;
  }
  unwritten_ -= pile.unwritten.size();
  for (const std::string_view text : texts) pile.unwritten.append(text.substr(0, text.find('\0'))) += '\0';
  unwritten_ += pile.unwritten.size();
  ++pile.records;
  if (pile.unwritten.size() >= kLargestBundle) write(pile);
  if (unwritten_ < kMostUnwritten) return;
  for (auto& [path, each] : piles_) write(each);
}

void Shelver::write(Pile& pile) {
  if (pile.records == 0) return;
  const std::string bytes = std::exchange(pile.unwritten, {});
  const auto read = [file = file_, offset = file_->append(bytes), size = bytes.size()] {
    return file->read(offset, size);
  };
  pile.shelf.bundles.push_back({read, bytes.size(), std::exchange(pile.records, 0)});
  unwritten_ -= bytes.size();
}

std::vector<Shelf> Shelver::finish() && {
  std::vector<Shelf> shelves;
  shelves.reserve(piles_.size());
  for (auto& [path, pile] : piles_) {
    write(pile);
    shelves.push_back(std::move(pile.shelf));
  }
  return shelves;
}

}  // namespace facetry

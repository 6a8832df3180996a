#include "io/feed/spool.h"

#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <system_error>

#include "base/file.h"

namespace facetry {
namespace {

constexpr std::size_t kLargestChunk = 64 << 10;
constexpr std::size_t kMostUnwritten = 16 << 20;

}  // namespace

class SpoolFile {
 public:
  SpoolFile() : folder_(std::filesystem::temp_directory_path()) {
    std::string name = folder_ / "facetry-XXXXXX";
    file_.reset(fdopen(mkstemp(name.data()), "w+b"));
    check(file_ && unlink(name.c_str()) == 0);
  }

  /// Appends bytes, and returns their offset in the file.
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

std::vector<std::string> Chunk::texts() const {
  const std::string stored = read();
  std::vector<std::string> all;
  for (std::size_t next = 0; next < bytes;) next += all.emplace_back(&stored[next]).size() + 1;
  return all;
}

std::vector<Listing> Chunk::load() const {
  std::vector<std::string> all = texts();
  auto next = std::make_move_iterator(all.begin());
  std::vector<Listing> listings(records);
  for (Listing& listing : listings) listing = {*next++, *next++, *next++, *next++, *next++, *next++};
  return listings;
}

std::size_t SpooledCategory::size() const {
  std::size_t listings = 0;
  for (const Chunk& chunk : chunks) listings += chunk.records;
  return listings;
}

std::vector<Listing> SpooledCategory::load() const {
  std::vector<Listing> listings;
  listings.reserve(size());
  for (const Chunk& chunk : chunks) std::ranges::move(chunk.load(), std::back_inserter(listings));
  return listings;
}

CategorySpooler::CategorySpooler() : file_(std::make_shared<SpoolFile>()) {}

void CategorySpooler::add(const std::string& category, std::initializer_list<std::string_view> texts) {
  NameUsage& usage = names_[category];
  if (usage.uses++ == 0) usage.buffer = &buffers_[CategoryPath(category)];
  CategoryBuffer& buffer = *usage.buffer;
  if (std::tie(usage.uses, buffer.spooled.name) > std::tie(buffer.uses_of_name, category)) {
    buffer.spooled.name = category;
    buffer.uses_of_name = usage.uses;
  }
  unwritten_ -= buffer.unwritten.size();
  for (const std::string_view text : texts) buffer.unwritten.append(text.substr(0, text.find('\0'))) += '\0';
  unwritten_ += buffer.unwritten.size();
  ++buffer.records;
  if (buffer.unwritten.size() >= kLargestChunk) write(buffer);
  if (unwritten_ < kMostUnwritten) return;
  for (auto& [path, each] : buffers_) write(each);
}

void CategorySpooler::write(CategoryBuffer& buffer) {
  if (buffer.records == 0) return;
  const std::string bytes = std::exchange(buffer.unwritten, {});
  const auto read = [file = file_, offset = file_->append(bytes), size = bytes.size()] {
    return file->read(offset, size);
  };
  buffer.spooled.chunks.push_back({read, bytes.size(), std::exchange(buffer.records, 0)});
  unwritten_ -= bytes.size();
}

std::vector<SpooledCategory> CategorySpooler::finish() && {
  std::vector<SpooledCategory> categories;
  categories.reserve(buffers_.size());
  for (auto& [path, buffer] : buffers_) {
    write(buffer);
    categories.push_back(std::move(buffer.spooled));
  }
  return categories;
}

}  // namespace facetry

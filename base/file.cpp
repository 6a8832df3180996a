#include "base/file.h"

#include <fmt/format.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

#include "facetry/input.h"

namespace facetry {
namespace {

std::error_code last_error() { return {errno, std::generic_category()}; }

bool write_all(std::FILE* file, std::string_view bytes) {
  return std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size();
}

bool flush(std::FILE* file, Keeping keeping) {
  return std::fflush(file) == 0 && (keeping == Keeping::cached || fsync(fileno(file)) == 0);
}

// The temporary file lies beside its target, since a rename is atomic only within one file system.
std::filesystem::path temporary_path_of(const std::filesystem::path& path) {
  return path.parent_path() / fmt::format(".{}.{}.tmp", path.filename().string(), gettid());
}

}  // namespace

InputFile::InputFile(std::filesystem::path path)
    : path_(std::move(path)),
      file_(path_ == "-" ? fdopen(dup(STDIN_FILENO), "rb") : std::fopen(path_.c_str(), "rb"), std::fclose) {
  if (!file_) fail();
}

std::string InputFile::next_block() {
  if (done()) return {};
  const auto block = std::make_unique_for_overwrite<std::array<char, kBlock>>();
  const std::size_t size = std::fread(block->data(), 1, kBlock, file_.get());
  if (std::ferror(file_.get()) != 0) fail();
  return {block->data(), size};
}

void InputFile::fail() const {
  throw InputError(
      fmt::format("Cannot read {}: {}. Check the path.", path_.string(), last_error().message()));
}

std::string read_file(const std::filesystem::path& path) {
  std::string bytes;
  for (InputFile file(path); !file.done();) bytes += file.next_block();
  return bytes;
}

AtomicFile::AtomicFile(std::filesystem::path path)
    : path_(std::move(path)),
      temporary_(temporary_path_of(path_)),
      file_(std::fopen(temporary_.c_str(), "wb"), std::fclose) {
  check(file_ != nullptr);
}

AtomicFile::~AtomicFile() { std::remove(temporary_.c_str()); }

void AtomicFile::append(std::string_view bytes) { check(write_all(file_.get(), bytes)); }

void AtomicFile::commit(Keeping keeping) {
  check(flush(file_.get(), keeping) && std::rename(temporary_.c_str(), path_.c_str()) == 0);
}

void AtomicFile::check(bool has_worked) const {
  if (!has_worked) throw std::system_error(last_error(), fmt::format("Cannot write {}", path_.string()));
}

void replace_file(const std::filesystem::path& path, std::string_view contents, Keeping keeping) {
  AtomicFile output(path);
  output.append(contents);
  output.commit(keeping);
}

void create_file(const std::filesystem::path& path, std::string_view contents) {
  const OpenFile file(std::fopen(path.c_str(), "wbx"), std::fclose);
  if (file && write_all(file.get(), contents) && flush(file.get(), Keeping::lasting)) return;
  const std::error_code error = last_error();
  if (error == std::errc::file_exists) {
    throw InputError(
        fmt::format("{} exists already, and may hold someone's work. Choose another name.", path.string()));
  }
  std::remove(path.c_str());
  throw InputError(fmt::format("Cannot write {}: {}. Choose another place.", path.string(), error.message()));
}

void prepare_output_folder(const std::filesystem::path& folder) {
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (!error) {
    const std::filesystem::path probe = temporary_path_of(folder / "probe");
    const OpenFile file(std::fopen(probe.c_str(), "wb"), std::fclose);
    if (!file || !write_all(file.get(), "\n") || !flush(file.get(), Keeping::cached)) error = last_error();
    std::remove(probe.c_str());
  }
  if (error) {
    throw InputError(
        fmt::format("Cannot write in {}: {}. Choose another folder.", folder.string(), error.message()));
  }
}

}  // namespace facetry

#include "catalog/file.h"

#include <fmt/format.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

#include "catalog/input_error.h"

namespace facetry {
namespace {

struct FileCloser {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using OpenFile = std::unique_ptr<std::FILE, FileCloser>;

std::error_code last_error() { return {errno, std::generic_category()}; }

std::error_code write_to_disk(const std::filesystem::path& path, std::string_view contents, Keeping keeping,
                              const char* mode = "wb") {
  const OpenFile file(std::fopen(path.c_str(), mode));
  const bool written =
      file && std::fwrite(contents.data(), 1, contents.size(), file.get()) == contents.size() &&
      std::fflush(file.get()) == 0 && (keeping == Keeping::cached || fsync(fileno(file.get())) == 0);
  return written ? std::error_code() : last_error();
}

// Beside its target, since a rename is atomic only within one file system.
std::filesystem::path draft_of(const std::filesystem::path& path) {
  return path.parent_path() / fmt::format(".{}.{}.tmp", path.filename().string(), gettid());
}

}  // namespace

std::string read_file(const std::filesystem::path& path, std::size_t enough) {
  const OpenFile file(path == "-" ? fdopen(dup(STDIN_FILENO), "rb") : std::fopen(path.c_str(), "rb"));
  std::string bytes;
  std::array<char, 1 << 16> block{};
  while (file && bytes.size() < enough && std::feof(file.get()) == 0 && std::ferror(file.get()) == 0) {
    bytes.append(block.data(), std::fread(block.data(), 1, block.size(), file.get()));
  }
  if (!file || std::ferror(file.get()) != 0) {
    throw InputError(
        fmt::format("Cannot read {}: {}. Check the path.", path.string(), last_error().message()));
  }
  return bytes;
}

void replace_file(const std::filesystem::path& path, std::string_view contents, Keeping keeping) {
  const std::filesystem::path draft = draft_of(path);
  std::error_code error = write_to_disk(draft, contents, keeping);
  if (!error) std::filesystem::rename(draft, path, error);
  if (error) {
    std::remove(draft.c_str());
    throw std::system_error(error, fmt::format("Cannot write {}", path.string()));
  }
}

void create_file(const std::filesystem::path& path, std::string_view contents) {
  const std::error_code error = write_to_disk(path, contents, Keeping::lasting, "wbx");
  if (!error) return;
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
    const std::filesystem::path probe = draft_of(folder / "probe");
    error = write_to_disk(probe, "\n", Keeping::cached);
    std::remove(probe.c_str());
  }
  if (error) {
    throw InputError(
        fmt::format("Cannot write in {}: {}. Choose another folder.", folder.string(), error.message()));
  }
}

}  // namespace facetry

#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

namespace facetry {

using OpenFile = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

/// Reads a file, or standard input for `-`, a block at a time. Throws InputError.
class InputFile {
 public:
  static constexpr std::size_t kBlock = 1 << 18;

  explicit InputFile(std::filesystem::path path);

  [[nodiscard]] bool done() const { return std::feof(file_.get()) != 0; }

  std::string next_block();

 private:
  [[noreturn]] void fail() const;

  std::filesystem::path path_;
  OpenFile file_;
};

/// Returns a whole file. Throws InputError if it cannot be read.
std::string read_file(const std::filesystem::path& path);

/// Whether a file must outlast a power cut, or can be made again.
enum class Keeping : bool { lasting, cached };

/// Writes a file under a temporary name, and renames it on `commit`. Readers therefore see the old contents
/// or the new, never a part. Throws std::system_error.
class AtomicFile {
 public:
  explicit AtomicFile(std::filesystem::path path);
  AtomicFile(const AtomicFile&) = delete;
  AtomicFile& operator=(const AtomicFile&) = delete;
  ~AtomicFile();

  void append(std::string_view bytes);

  /// Returns the temporary path, for a library that writes the file itself.
  [[nodiscard]] const std::filesystem::path& path() const { return temporary_; }

  void commit(Keeping keeping = Keeping::lasting);

 private:
  void check(bool has_worked) const;

  std::filesystem::path path_;
  std::filesystem::path temporary_;
  OpenFile file_;
};

/// Replaces a file's contents through an AtomicFile.
void replace_file(const std::filesystem::path& path, std::string_view contents,
                  Keeping keeping = Keeping::lasting);

/// Throws InputError if the file exists or cannot be made.
void create_file(const std::filesystem::path& path, std::string_view contents);

/// Makes the folder if need be, and throws InputError unless files can be written in it.
void prepare_output_folder(const std::filesystem::path& folder);

}  // namespace facetry

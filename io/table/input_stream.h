#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

#include "base/digest.h"
#include "base/file.h"

struct z_stream_s;  // NOLINT(readability-identifier-naming)

namespace facetry {

/// Reads a file, or standard input for `-`, and decompresses it if it is gzipped. Throws InputError.
class InputStream {
 public:
  explicit InputStream(const std::filesystem::path& path);

  /// Returns the name by which messages call the input.
  [[nodiscard]] const std::filesystem::path& name() const { return name_; }

  [[nodiscard]] bool is_gzip() const { return inflater_ != nullptr; }
  [[nodiscard]] bool done() const { return block_.empty(); }

  /// Returns the next block without consuming it.
  [[nodiscard]] std::string_view peek() const { return block_; }

  std::string next_block();

  /// Limits the input to kLargestInput, for a reader that holds all of it in memory.
  void expect_small();

  /// Returns the digest of the file as it is stored. The whole file must have been read.
  std::string sha256() { return digest_.finish(); }

 private:
  std::string read_stored();
  std::string read_unpacked();
  void check_size() const;

  std::filesystem::path name_;
  InputFile file_;
  Digest digest_;
  std::shared_ptr<z_stream_s> inflater_;
  std::string packed_;
  bool is_inside_member_ = false;
  std::string block_;
  std::size_t stored_size_ = 0;  ///< The size on disk, or 0 if it is unknown.
  std::size_t bytes_given_ = 0;
  bool must_be_small_ = false;
};

}  // namespace facetry

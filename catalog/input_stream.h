#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

#include "catalog/digest.h"
#include "catalog/file.h"

struct z_stream_s;  // NOLINT(readability-identifier-naming)

namespace facetry {

/// The bytes of a file, or of standard input for `-`, unpacked if they are gzipped. Throws InputError.
class InputStream {
 public:
  explicit InputStream(const std::filesystem::path& path);

  /// As messages give it.
  [[nodiscard]] const std::filesystem::path& name() const { return name_; }

  [[nodiscard]] bool is_gzip() const { return inflater_ != nullptr; }
  [[nodiscard]] bool done() const { return block_.empty(); }

  /// What `next_block` will return.
  [[nodiscard]] std::string_view peek() const { return block_; }

  std::string next_block();

  /// For a reader that holds all of it in memory: from now on, kLargestInput is the limit.
  void expect_small();

  /// Of the file as it is stored, once all has been read.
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
  std::size_t stored_size_ = 0;  ///< 0 if it is not known.
  std::size_t bytes_given_ = 0;
  bool must_be_small_ = false;
};

}  // namespace facetry

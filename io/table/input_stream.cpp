#include "io/table/input_stream.h"

#define ZLIB_CONST
#include <fmt/format.h>
#include <zlib.h>

#include <new>
#include <utility>

#include "facetry/input.h"
#include "io/table/limits.h"

namespace facetry {

InputStream::InputStream(const std::filesystem::path& path)
    : name_(path == "-" ? "standard input" : path), file_(path), block_(read_stored()) {
  if (std::error_code no_size; is_regular_file(path, no_size)) stored_size_ = file_size(path);
  if (!block_.starts_with("\x1F\x8B")) return;
  constexpr int kGzipWindow = 16 + MAX_WBITS;
  inflater_ = std::shared_ptr<z_stream>(new z_stream{}, [](z_stream* stream) {
    inflateEnd(stream);
    delete stream;
  });
  if (inflateInit2(inflater_.get(), kGzipWindow) != Z_OK) throw std::bad_alloc();
  packed_ = std::move(block_);
  inflater_->avail_in = packed_.size();
  block_ = read_unpacked();
}

std::string InputStream::read_stored() {
  std::string block = file_.next_block();
  digest_.add(block);
  return block;
}

std::string InputStream::read_unpacked() {
  z_stream& stream = *inflater_;
  std::string block(InputFile::kBlock, '\0');
  stream.next_out = reinterpret_cast<Bytef*>(block.data());
  stream.avail_out = block.size();
  while (stream.avail_out > 0) {
    if (stream.avail_in == 0) {
      packed_ = read_stored();
      stream.avail_in = packed_.size();
      if (packed_.empty() && !is_inside_member_) break;
    }
    stream.next_in = reinterpret_cast<const Bytef*>(packed_.data() + packed_.size() - stream.avail_in);
    const int status = inflate(&stream, Z_NO_FLUSH);
    if (status != Z_OK && status != Z_STREAM_END)
      throw InputError(
          fmt::format("{} is a gzip file that is cut short or damaged. Fetch it again.", name_.string()));
    is_inside_member_ = status == Z_OK;
    if (!is_inside_member_) inflateReset(&stream);  // Files that were joined with `cat` are one file.
  }
  block.resize(block.size() - stream.avail_out);
  return block;
}

std::string InputStream::next_block() {
  bytes_given_ += block_.size();
  check_size();
  return std::exchange(block_, is_gzip() ? read_unpacked() : read_stored());
}

void InputStream::expect_small() {
  must_be_small_ = true;
  check_size();
}

void InputStream::check_size() const {
  if (must_be_small_ && std::max(stored_size_, bytes_given_) >= kLargestInput) {
    throw InputError(fmt::format(
        "{} holds 1 GiB or more. Split it into several files, or save listings as CSV or JSON Lines.",
        name_.string()));
  }
}

}  // namespace facetry

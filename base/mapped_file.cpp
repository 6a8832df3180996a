#include "base/mapped_file.h"

#include <fmt/core.h>
#include <boost/interprocess/file_mapping.hpp>
#include <boost/interprocess/mapped_region.hpp>

#include "facetry/input.h"

namespace facetry {

MappedFile::MappedFile(const std::filesystem::path& path) {
  namespace ipc = boost::interprocess;
  try {
    const auto region =
        std::make_shared<ipc::mapped_region>(ipc::file_mapping(path.c_str(), ipc::read_only), ipc::read_only);
    bytes_ = {static_cast<const char*>(region->get_address()), region->get_size()};
    mapping_ = region;
  } catch (const ipc::interprocess_exception& error) {
    throw InputError(fmt::format("{}: cannot be read ({}). Check that it exists and is not empty.",
                                 path.string(), error.what()));
  }
}

}  // namespace facetry

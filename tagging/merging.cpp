#include "tagging/merging.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "catalog/file.h"
#include "catalog/input_error.h"
#include "catalog/mapped_file.h"
#include "tagging/mention_files.h"
#include "tagging/model_folder.h"

namespace facetry::tagging {
namespace {

using MentionSizes = std::vector<std::pair<std::string, std::size_t>>;

std::filesystem::path sizes_file(const std::filesystem::path& project) {
  return ModelFolder(project).path() / "mention_sizes.json";
}

/// Where a category's rows are.
struct Stretch {
  std::filesystem::path file;
  std::size_t offset = 0;
  std::size_t bytes = 0;
};

}  // namespace

void note_mention_sizes(const std::filesystem::path& project,
                        const std::map<const Shelf*, std::size_t>& bytes) {
  MentionSizes sizes;
  for (const auto& [shelf, size] : bytes) sizes.emplace_back(shelf->name, size);
  replace_file(sizes_file(project), nlohmann::json(sizes).dump(), Keeping::cached);
}

void merge_mentions(std::span<const std::filesystem::path> parts, const std::filesystem::path& project) {
  const MentionFile format = mentions_csv();
  std::map<CategoryPath, Stretch> stretches;
  for (const std::filesystem::path& part : parts) {
    std::size_t offset = format.header.size();
    for (const auto& [category, bytes] :
         nlohmann::json::parse(read_file(sizes_file(part))).get<MentionSizes>()) {
      stretches[CategoryPath(category)] = {part / format.name, offset, bytes};
      offset += bytes;
    }
    if (offset != file_size(part / format.name))
      throw InputError(
          fmt::format("{} has been changed. Tag that part again.", (part / format.name).string()));
  }
  Draft mentions(project / format.name);
  mentions.append(format.header);
  for (const auto& [path, rows] : stretches)
    mentions.append(MappedFile(rows.file).bytes().substr(rows.offset, rows.bytes));
  mentions.commit(Keeping::cached);
  for (const std::filesystem::path& part : parts) {
    for (const std::filesystem::path& file : std::filesystem::directory_iterator(ModelFolder(part).path())) {
      const bool is_the_same_in_all = file.extension() == ".csv";
      if (file.extension() == ".model" || (is_the_same_in_all && &part == parts.data()))
        replace_file(ModelFolder(project).path() / file.filename(), read_file(file));
    }
  }
  remove(sizes_file(project));
}

}  // namespace facetry::tagging

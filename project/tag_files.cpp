#include "project/tag_files.h"

#include <nlohmann/json.hpp>

#include "catalog/mapped_file.h"

namespace facetry {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Extent, start, size)

namespace {

/// What a chunk of listings adds to each file.
struct TaggedChunk {
  std::vector<std::string> texts;
  search::SegmentBuilder segment;
  std::size_t listings = 0;
  std::size_t mentions = 0;
};

}  // namespace

void to_json(nlohmann::json& json, const TaggedPart& part) {
  json = std::tie(part.stamp, part.inputs, part.types, part.listings, part.mentions, part.extents);
}

void from_json(const nlohmann::json& json, TaggedPart& part) {
  part = {json.at(0), json.at(1), json.at(2), json.at(3), json.at(4), json.at(5)};
}

TagFiles::TagFiles(const std::filesystem::path& folder, std::vector<tagging::MentionFile> files,
                   bool has_index)
    : files_(std::move(files)) {
  for (const tagging::MentionFile& file : files_) {
    drafts_.emplace_back(folder / file.name).append(file.header);
    sizes_[file.name] = file.header.size();
  }
  if (has_index) index_.emplace(folder);
}

void TagFiles::extend(TaggedPart& part, const std::string& file, std::size_t size) {
  part.extents.try_emplace(file, sizes_[file]).first->second.size += size;
  sizes_[file] += size;
}

void TagFiles::copy(const std::filesystem::path& folder, const TaggedPart& original, TaggedPart& part) {
  for (std::size_t i = 0; i < files_.size(); ++i) {
    const auto [start, size] = original.extents.at(files_[i].name);
    if (size > 0) drafts_[i].append(MappedFile(folder / files_[i].name).bytes().substr(start, size));
    extend(part, files_[i].name, size);
  }
  if (index_) {
    const std::string name(search::kIndexFile);
    const auto [start, size] = original.extents.at(name);
    index_->copy_segments(*search::open_index(folder), static_cast<int>(start), static_cast<int>(size));
    extend(part, name, size);
  }
  part.listings = original.listings;
  part.mentions = original.mentions;
}

tagging::Collector TagFiles::collector(TaggedPart& part, std::function<void()> before_writing) {
  const auto chunk = std::make_shared<TaggedChunk>();
  chunk->texts.resize(files_.size());
  const auto take = [this, chunk](const Shelf& shelf, const Listing& listing, const tagging::Tagged& tagged,
                                  const tagging::WordBook& book) {
    for (std::size_t i = 0; i < files_.size(); ++i)
      files_[i].append(chunk->texts[i], shelf.name, listing, tagged);
    if (index_) chunk->segment.add(shelf.name, listing, tagged, book);
    ++chunk->listings;
    chunk->mentions += tagged.mentions.size();
  };
  const std::function<void()> write = [this, chunk, &part, before = std::move(before_writing)] {
    before();
    for (std::size_t i = 0; i < files_.size(); ++i) {
      drafts_[i].append(chunk->texts[i]);
      extend(part, files_[i].name, chunk->texts[i].size());
    }
    if (index_) {
      index_->add(chunk->segment);
      extend(part, std::string(search::kIndexFile), 1);
    }
    part.listings += chunk->listings;
    part.mentions += chunk->mentions;
  };
  return {take, [chunk, write] {
            chunk->segment.finish();
            return std::function(write);
          }};
}

void TagFiles::commit() {
  for (Draft& draft : drafts_) draft.commit(Keeping::cached);
  if (index_) index_->commit();
}

}  // namespace facetry

#include "project/tags/tag_files.h"

#include <nlohmann/json.hpp>

#include "base/mapped_file.h"

namespace facetry {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Extent, start, size)

namespace {

/// What a chunk of listings adds to each file.
struct TaggedBatch {
  std::vector<std::string> texts;
  SegmentBuilder segment;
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

TagFiles::TagFiles(const std::filesystem::path& folder, std::vector<MentionFile> files, bool has_index)
    : files_(std::move(files)) {
  for (const MentionFile& file : files_) {
    outputs_.emplace_back(folder / file.name).append(file.header);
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
    if (size > 0) outputs_[i].append(MappedFile(folder / files_[i].name).bytes().substr(start, size));
    extend(part, files_[i].name, size);
  }
  if (index_) {
    const std::string name(kIndexFile);
    const auto [start, size] = original.extents.at(name);
    index_->copy_segments(*open_index(folder), static_cast<int>(start), static_cast<int>(size));
    extend(part, name, size);
  }
  part.listings = original.listings;
  part.mentions = original.mentions;
}

Collector TagFiles::collector(TaggedPart& part, std::function<void()> before_writing) {
  const auto batch = std::make_shared<TaggedBatch>();
  batch->texts.resize(files_.size());
  const auto take = [this, batch](const SpooledCategory& spooled, const Listing& listing,
                                  const Tagged& tagged, const WordFeatureCache& word_cache) {
    for (std::size_t i = 0; i < files_.size(); ++i)
      files_[i].append(batch->texts[i], spooled.name, listing, tagged);
    if (index_) batch->segment.add(spooled.name, listing, tagged, word_cache);
    ++batch->listings;
    batch->mentions += tagged.mentions.size();
  };
  const std::function<void()> write = [this, batch, &part, before = std::move(before_writing)] {
    before();
    for (std::size_t i = 0; i < files_.size(); ++i) {
      outputs_[i].append(batch->texts[i]);
      extend(part, files_[i].name, batch->texts[i].size());
    }
    if (index_) {
      index_->add(batch->segment);
      extend(part, std::string(kIndexFile), 1);
    }
    part.listings += batch->listings;
    part.mentions += batch->mentions;
  };
  return {take, [batch, write] {
            batch->segment.finish();
            return std::function(write);
          }};
}

void TagFiles::commit() {
  for (AtomicFile& output : outputs_) output.commit(Keeping::cached);
  if (index_) index_->commit();
}

}  // namespace facetry

#include "tagging/model_folder.h"

#include <ranges>

#include "base/digest.h"
#include "base/installation.h"
#include "tagging/training/learning.h"

namespace facetry {

std::filesystem::path ModelFolder::file_of(const CategoryPath& category) const {
  return path_ / digest_name(category.key(), ".model");
}

std::vector<std::filesystem::path> ModelFolder::files() const {
  return digest_named_files(path_, {".model"});
}

std::optional<std::filesystem::path> ModelFolder::find(std::string_view category) const {
  const std::vector<CategoryPath> lineage = CategoryPath(category).lineage();
  for (const CategoryPath& path : lineage | std::views::reverse) {
    if (exists(file_of(path))) return file_of(path);
  }
  return std::nullopt;
}

bool ModelFolder::update(const SpooledCategory& spooled, const Supervision& supervision,
                         const TaggingResources& resources, bool must_retrain) const {
  const std::filesystem::path file = file_of(CategoryPath(spooled.name));
  const std::vector<Listing> sample = sample_of(spooled);
  std::vector<std::string> inputs{supervision.digest(), program_digest()};
  for (const Listing& listing : sample)
    inputs.insert(inputs.end(), {listing.title, listing.description, listing.brand});
  ModelHeader header{.category = spooled.name,
                     .types = {},
                     .input_digest = sha256_of_parts(inputs),
                     .listings = sample.size(),
                     .vectors = resources.vectors};
  if (!must_retrain && exists(file)) {
    const ModelHeader saved = read_model_header(file);
    if (saved.input_digest == header.input_digest && saved.vectors == header.vectors) return false;
  }
  for (const TaggedType& type : supervision.types) header.types.push_back(type.name);
  save_model(file, header, learn_category(supervision, sample, resources.title_parser, resources.lexicon));
  return true;
}

}  // namespace facetry

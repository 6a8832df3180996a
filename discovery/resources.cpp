#include "discovery/resources.h"

namespace facetry {

WordTable Lexicon::look_up(std::span<const std::string> words) const {
  if (pretrained) return pretrained->look_up(words);
  return {Matrix::Zero(std::ssize(words), 1), Vector::Ones(std::ssize(words))};
}

Lexicon load_lexicon(const std::optional<std::filesystem::path>& pretrained) {
  return {WordNet(), pretrained ? load_pretrained(*pretrained) : nullptr};
}

Resources load_resources(const ResourcePaths& paths) {
  return {load_lexicon(paths.pretrained), read_link_model(paths.link_model)};
}

}  // namespace facetry

#include "vectors/lexicon.h"

#include <cstdlib>

namespace facetry {
namespace {

std::filesystem::path environment_path(const char* name) {
  const char* value = std::getenv(name);
  return value ? value : "";
}

}  // namespace

std::optional<std::filesystem::path> fetched_vectors() {
  std::filesystem::path cache = environment_path("XDG_CACHE_HOME");
  if (cache.empty()) cache = environment_path("HOME") / ".cache";
  const std::filesystem::path folder = cache / "facetry/all-MiniLM-L6-v2";
  std::error_code unreadable;
  const bool whole =
      exists(folder / "model.safetensors", unreadable) && exists(folder / "vocab.txt", unreadable);
  return whole ? std::optional(folder) : std::nullopt;
}

WordTable Lexicon::look_up(std::span<const std::string> words) const {
  if (pretrained) return pretrained->look_up(words);
  return {Matrix::Zero(std::ssize(words), 1), Vector::Ones(std::ssize(words))};
}

Lexicon load_lexicon(const std::optional<std::filesystem::path>& pretrained) {
  return {WordNet(), pretrained ? load_pretrained(*pretrained) : nullptr};
}

}  // namespace facetry

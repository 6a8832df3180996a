#include "vectors/lexicon.h"

#include <cstdlib>

#include "vectors/formats/sentencepiece.h"
#include "vectors/formats/wordpiece.h"

namespace facetry {
namespace {

std::filesystem::path environment_path(const char* name) {
  const char* value = std::getenv(name);
  return value ? value : "";
}

std::optional<std::filesystem::path> fetched_model(std::string_view name, std::string_view pieces) {
  std::filesystem::path cache = environment_path("XDG_CACHE_HOME");
  if (cache.empty()) cache = environment_path("HOME") / ".cache";
  const std::filesystem::path folder = cache / "facetry" / name;
  std::error_code unreadable;
  const bool whole = exists(folder / kWeightsFile, unreadable) && exists(folder / pieces, unreadable);
  return whole ? std::optional(folder) : std::nullopt;
}

}  // namespace

std::optional<std::filesystem::path> fetched_vectors() {
  return fetched_model("all-MiniLM-L6-v2", kPiecesFile);
}

std::optional<std::filesystem::path> fetched_multilingual_vectors() {
  return fetched_model("paraphrase-multilingual-MiniLM-L12-v2", kSentencePieceFile);
}

WordTable Lexicon::look_up(std::span<const std::string> words) const {
  if (pretrained) return pretrained->look_up(words);
  return {Matrix::Zero(std::ssize(words), 1), Vector::Ones(std::ssize(words))};
}

Lexicon load_lexicon(const std::optional<std::filesystem::path>& pretrained) {
  return {WordNet(), pretrained ? load_pretrained(*pretrained) : nullptr};
}

}  // namespace facetry

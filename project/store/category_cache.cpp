#include "project/store/category_cache.h"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <map>
#include <nlohmann/json.hpp>
#include <optional>
#include <set>

#include "base/digest.h"
#include "base/file.h"
#include "catalog/category_path.h"
#include "facetry/input.h"
#include "project/store/cache_format.h"

namespace facetry {
namespace {

constexpr std::string_view kState = ".state";
constexpr std::string_view kTerms = ".terms";
constexpr std::string_view kPage = ".page";

/// A file's first line, in JSON. It keeps this form in every version, so that any version can name the file.
struct CacheHeader {
  int format = 0;
  std::string category;
  std::string stamp;
  std::string inputs;
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(CacheHeader, format, category, stamp, inputs)

std::optional<CacheHeader> parse_header(std::string_view line) {
  try {
    return nlohmann::json::parse(line).get<CacheHeader>();
  } catch (const nlohmann::json::exception&) {
    return std::nullopt;
  }
}

std::optional<CacheHeader> read_header(const std::filesystem::path& file) {
  std::ifstream stream(file, std::ios::binary);
  std::string line;
  std::getline(stream, line);
  return parse_header(line);
}

[[noreturn]] void reject_cache(const std::filesystem::path& file, std::string_view fault) {
  throw InputError(
      fmt::format("The cache file {} {}. Run `discover` again to make it anew.", file.string(), fault));
}

template <typename Contents>
Contents read_cached(const std::filesystem::path& file) {
  if (!exists(file)) reject_cache(file, "is missing");
  const std::string bytes = read_file(file);
  const std::size_t line_end = bytes.find('\n');
  const std::optional<CacheHeader> header = parse_header(std::string_view(bytes).substr(0, line_end));
  if (!header) reject_cache(file, "is damaged");
  if (header->format != kCacheFormat) {
    reject_cache(file, fmt::format("is from {} version of facetry",
                                   header->format > kCacheFormat ? "a later" : "an earlier"));
  }
  Contents contents;
  try {
    decode(std::string_view(bytes).substr(line_end + 1), contents);
  } catch (const std::exception&) {
    reject_cache(file, "is damaged");
  }
  return contents;
}

std::string header_line(std::string_view category, const Provenance& provenance) {
  return nlohmann::json(CacheHeader{kCacheFormat, std::string(category), provenance.stamp, provenance.inputs})
             .dump() +
         '\n';
}

}  // namespace

std::filesystem::path CategoryCache::file_of(std::string_view category, std::string_view extension) const {
  // The file is named by a digest, as a category's name may have any length and any characters.
  return folder_ / digest_name(CategoryPath(category).key(), extension);
}

std::optional<Provenance> CategoryCache::provenance(std::string_view category) const {
  const std::optional<CacheHeader> state = read_header(file_of(category, kState));
  const std::optional<CacheHeader> terms = read_header(file_of(category, kTerms));
  if (!state || !terms || state->format != kCacheFormat || state->inputs != terms->inputs)
    return std::nullopt;
  return Provenance{state->stamp, state->inputs};
}

CategoryState CategoryCache::state(std::string_view category) const {
  return read_cached<CategoryState>(file_of(category, kState));
}

Glossary CategoryCache::glossary(std::string_view category) const {
  return read_cached<Glossary>(file_of(category, kTerms));
}

std::string CategoryCache::page(std::string_view category,
                                const std::function<std::string(const CategoryState&)>& render) const {
  const std::filesystem::path file = file_of(category, kPage);
  const Provenance source = provenance(category).value_or(Provenance());
  const auto header_of = [&](std::string_view text) {
    return header_line(category, {source.stamp + source.inputs, sha256(text)});
  };
  const std::string kept = exists(file) ? read_file(file) : "";
  if (std::string text = kept.substr(kept.find('\n') + 1); kept.starts_with(header_of(text))) return text;
  std::string fresh = render(state(category));
  if (access(folder_.c_str(), W_OK) == 0) replace_file(file, header_of(fresh) + fresh, Keeping::cached);
  return fresh;
}

void CategoryCache::keep(const CategoryState& state, const Glossary& glossary,
                         const Provenance& provenance) const {
  create_directories(folder_);
  const std::string header = header_line(state.name, provenance);
  replace_file(file_of(state.name, kTerms), header + encode(glossary), Keeping::cached);
  replace_file(file_of(state.name, kState), header + encode(state), Keeping::cached);
}

void CategoryCache::copy_from(const CategoryCache& other, std::string_view category) const {
  create_directories(folder_);
  for (const std::string_view extension : {kTerms, kState})
    replace_file(file_of(category, extension), read_file(other.file_of(category, extension)),
                 Keeping::cached);
}

void CategoryCache::keep_only(std::span<const std::string> categories) const {
  std::set<std::filesystem::path> wanted;
  for (const std::string& category : categories) {
    for (const std::string_view extension : {kState, kTerms, kPage})
      wanted.insert(file_of(category, extension));
  }
  // Earlier versions also kept the listings here.
  for (const std::filesystem::path& file :
       digest_named_files(folder_, {kState, kTerms, kPage, ".listings"})) {
    if (!wanted.contains(file)) remove(file);
  }
}

}  // namespace facetry

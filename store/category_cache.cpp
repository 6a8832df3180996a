#include "store/category_cache.h"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <nlohmann/json.hpp>
#include <optional>
#include <set>
#include <utility>

#include "catalog/digest.h"
#include "catalog/file.h"
#include "catalog/input_error.h"
#include "store/glossary_format.h"

namespace facetry {
namespace {

constexpr int kCacheFormat = 1;
constexpr std::string_view kCacheExtension = ".terms";

/// A file's first line, in JSON. It keeps this form in every version, so that any version can name the file.
struct CacheHeader {
  int format = 0;
  std::string category;
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(CacheHeader, format, category)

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
  throw InputError(fmt::format("The cache file {} {}. Run `facetry discover` again to make it anew.",
                               file.string(), fault));
}

}  // namespace

std::filesystem::path CategoryCache::file_of(const CategoryPath& category) const {
  // A category's name may be of any length, and hold anything.
  return folder_ / fmt::format("{:.32}{}", sha256(category.key()), kCacheExtension);
}

Findings CategoryCache::keep(std::string_view category, Findings findings) const {
  const nlohmann::json header = CacheHeader{kCacheFormat, std::string(category)};
  create_directories(folder_);
  replace_file(file_of(CategoryPath(category)),
               header.dump() + '\n' + encode_glossary(std::exchange(findings.glossary, {})));
  return findings;
}

void CategoryCache::remove_stale(const CategoryPath& subtree, std::span<const CategoryResult> results) const {
  std::set<std::filesystem::path> fresh;
  for (const CategoryResult& result : results) {
    if (!result.failure) fresh.insert(file_of(CategoryPath(result.category)));
  }
  for (const std::filesystem::path& file : files()) {
    if (fresh.contains(file)) continue;
    const std::optional<CacheHeader> header = read_header(file);
    if (!header || subtree.contains(CategoryPath(header->category))) remove(file);
  }
}

std::vector<std::filesystem::path> CategoryCache::files() const {
  std::vector<std::filesystem::path> found;
  if (!is_directory(folder_)) return found;
  for (const auto& entry : std::filesystem::directory_iterator(folder_)) {
    if (entry.path().extension() == kCacheExtension) found.push_back(entry.path());
  }
  return found;
}

std::vector<std::string> CategoryCache::categories(const CategoryPath& subtree) const {
  const std::filesystem::path own_file = file_of(subtree);
  std::vector<std::string> names;
  for (const std::filesystem::path& file : files()) {
    const std::optional<CacheHeader> header = read_header(file);
    if (!header && file == own_file) reject_cache(file, "is damaged");
    if (header && subtree.contains(CategoryPath(header->category))) names.push_back(header->category);
  }
  std::ranges::sort(names, {}, [](const std::string& name) { return CategoryPath(name); });
  return names;
}

Glossary CategoryCache::glossary(std::string_view category) const {
  const std::filesystem::path file = file_of(CategoryPath(category));
  if (!exists(file)) reject_cache(file, "is missing");
  const std::string bytes = read_file(file);
  const std::size_t line_end = bytes.find('\n');
  const std::optional<CacheHeader> header = parse_header(std::string_view(bytes).substr(0, line_end));
  if (header && header->format != kCacheFormat) {
    reject_cache(file, fmt::format("is from {} version of facetry",
                                   header->format > kCacheFormat ? "a later" : "an earlier"));
  }
  std::optional<Glossary> glossary = decode_glossary(std::string_view(bytes).substr(line_end + 1));
  if (!header || !glossary) reject_cache(file, "is damaged");
  return std::move(*glossary);
}

}  // namespace facetry

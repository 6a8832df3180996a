#include "store/category_cache.h"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <map>
#include <nlohmann/json.hpp>
#include <optional>
#include <set>

#include "catalog/digest.h"
#include "catalog/file.h"
#include "catalog/input_error.h"
#include "store/cache_format.h"

namespace facetry {
namespace {

constexpr std::string_view kState = ".state";
constexpr std::string_view kListings = ".listings";
constexpr std::string_view kTerms = ".terms";
constexpr std::string_view kPage = ".page";
constexpr std::string_view kTaxonomy = "taxonomy";

/// A file's first line, in JSON. It keeps this form in every version, so that any version can name the file.
struct CacheHeader {
  int format = 0;
  std::string category;
  std::string stamp;
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(CacheHeader, format, category, stamp)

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

std::string header_line(std::string_view category, const std::string& stamp) {
  return nlohmann::json(CacheHeader{kCacheFormat, std::string(category), stamp}).dump() + '\n';
}

void write_cached(const std::filesystem::path& file, const auto& contents, std::string_view category = {},
                  const std::string& stamp = {}) {
  create_directories(file.parent_path());
  replace_file(file, header_line(category, stamp) + encode(contents));
}

}  // namespace

std::filesystem::path CategoryCache::file_of(std::string_view category, std::string_view extension) const {
  // A category's name may be of any length, and hold anything.
  return folder_ / fmt::format("{:.32}{}", sha256(CategoryPath(category).key()), extension);
}

std::vector<std::filesystem::path> CategoryCache::states() const {
  std::vector<std::filesystem::path> found;
  if (!is_directory(folder_)) return found;
  for (const auto& entry : std::filesystem::directory_iterator(folder_)) {
    if (entry.path().extension() == kState) found.push_back(entry.path());
  }
  return found;
}

std::vector<CategoryCache::Entry> CategoryCache::entries(const CategoryPath& subtree) const {
  std::map<CategoryPath, Entry> by_path;
  for (const std::filesystem::path& file : states()) {
    const std::optional<CacheHeader> header = read_header(file);
    if (!header) reject_cache(file, "is damaged");
    const CategoryPath path(header->category);
    if (subtree.contains(path)) by_path[path] = {header->category, header->stamp};
  }
  std::vector<Entry> found;
  found.reserve(by_path.size());
  for (auto& [path, entry] : by_path) found.push_back(std::move(entry));
  return found;
}

std::vector<std::string> CategoryCache::categories(const CategoryPath& subtree) const {
  std::vector<std::string> names;
  for (Entry& entry : entries(subtree)) names.push_back(std::move(entry.name));
  return names;
}

bool CategoryCache::has(std::string_view category) const { return exists(file_of(category, kState)); }

CategoryState CategoryCache::state(std::string_view category) const {
  return read_cached<CategoryState>(file_of(category, kState));
}

std::vector<Listing> CategoryCache::listings(std::string_view category) const {
  return read_cached<std::vector<Listing>>(file_of(category, kListings));
}

Glossary CategoryCache::glossary(std::string_view category) const {
  return read_cached<Glossary>(file_of(category, kTerms));
}

Taxonomy CategoryCache::taxonomy() const {
  return states().empty() ? Taxonomy() : read_cached<Taxonomy>(folder_ / kTaxonomy);
}

std::string CategoryCache::page(std::string_view category,
                                const std::function<std::string(const CategoryState&)>& render) const {
  const std::filesystem::path file = file_of(category, kPage);
  const auto version = last_write_time(file_of(category, kState)).time_since_epoch().count();
  const std::string header = header_line(category, std::to_string(version));
  if (const std::string kept = exists(file) ? read_file(file) : ""; kept.starts_with(header))
    return kept.substr(header.size());
  std::string fresh = render(state(category));
  replace_file(file, header + fresh);
  return fresh;
}

void CategoryCache::keep(const CategoryState& state) const {
  write_cached(file_of(state.name, kState), state, state.name, state.stamp);
}

void CategoryCache::keep(std::string_view category, std::span<const Listing> listings) const {
  write_cached(file_of(category, kListings), listings, category);
}

void CategoryCache::keep(std::string_view category, const Glossary& glossary) const {
  write_cached(file_of(category, kTerms), glossary, category);
}

void CategoryCache::keep(const Taxonomy& taxonomy) const { write_cached(folder_ / kTaxonomy, taxonomy); }

void CategoryCache::remove_stale(const CategoryPath& subtree, std::span<const CategoryResult> results) const {
  std::set<std::filesystem::path> fresh;
  for (const CategoryResult& result : results) {
    if (!result.failure) fresh.insert(file_of(result.category, kState));
  }
  for (std::filesystem::path& file : states()) {
    if (fresh.contains(file)) continue;
    const std::optional<CacheHeader> header = read_header(file);
    if (header && !subtree.contains(CategoryPath(header->category))) continue;
    for (const std::string_view extension : {kState, kListings, kTerms, kPage})
      remove(file.replace_extension(extension));
  }
}

}  // namespace facetry

#include "store/category_cache.h"

#include <fmt/format.h>
#include <unistd.h>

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
  replace_file(file, header_line(category, stamp) + encode(contents), Keeping::cached);
}

std::filesystem::path name_of(std::string_view category, std::string_view extension) {
  // A category's name may be of any length, and hold anything.
  return fmt::format("{:.32}{}", sha256(CategoryPath(category).key()), extension);
}

std::vector<std::filesystem::path> names_in(const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> names;
  if (!is_directory(folder)) return names;
  for (const auto& entry : std::filesystem::directory_iterator(folder))
    names.push_back(entry.path().filename());
  return names;
}

/// The state first, so that it never vouches for files that are gone.
std::vector<std::filesystem::path> with_siblings(std::filesystem::path state) {
  std::vector<std::filesystem::path> files;
  for (const std::string_view extension : {kState, kListings, kTerms, kPage})
    files.push_back(state.replace_extension(extension));
  return files;
}

void remove_category(const std::filesystem::path& state) {
  for (const std::filesystem::path& file : with_siblings(state)) remove(file);
}

}  // namespace

std::filesystem::path CategoryCache::to_read(const std::filesystem::path& name) const {
  return (!staged_.empty() && exists(staged_ / name) ? staged_ : folder_) / name;
}

std::filesystem::path CategoryCache::to_write(const std::filesystem::path& name) const {
  return (staged_.empty() ? folder_ : staged_) / name;
}

std::set<std::filesystem::path> CategoryCache::states() const {
  std::set<std::filesystem::path> found;
  for (const std::filesystem::path& folder : {folder_, staged_}) {
    for (const std::filesystem::path& name : names_in(folder)) {
      if (name.extension() == kState && !hidden_.contains(name)) found.insert(name);
    }
  }
  return found;
}

std::vector<CategoryCache::Entry> CategoryCache::entries(const CategoryPath& subtree) const {
  std::map<CategoryPath, Entry> by_path;
  for (const std::filesystem::path& name : states()) {
    const std::optional<CacheHeader> header = read_header(to_read(name));
    if (!header) reject_cache(to_read(name), "is damaged");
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

bool CategoryCache::has(std::string_view category) const {
  const std::filesystem::path name = name_of(category, kState);
  return !hidden_.contains(name) && exists(to_read(name));
}

CategoryState CategoryCache::state(std::string_view category) const {
  return read_cached<CategoryState>(to_read(name_of(category, kState)));
}

std::vector<Listing> CategoryCache::listings(std::string_view category) const {
  return read_cached<std::vector<Listing>>(to_read(name_of(category, kListings)));
}

Glossary CategoryCache::glossary(std::string_view category) const {
  return read_cached<Glossary>(to_read(name_of(category, kTerms)));
}

Taxonomy CategoryCache::taxonomy() const {
  return states().empty() ? Taxonomy() : read_cached<Taxonomy>(to_read(kTaxonomy));
}

std::string CategoryCache::page(std::string_view category,
                                const std::function<std::string(const CategoryState&)>& render) const {
  const std::filesystem::path name = name_of(category, kPage);
  const auto version = last_write_time(to_read(name_of(category, kState))).time_since_epoch().count();
  const auto header_of = [&](std::string_view text) {
    return header_line(category, fmt::format("{} {}", version, sha256(text)));
  };
  const std::string kept = exists(to_read(name)) ? read_file(to_read(name)) : "";
  if (std::string text = kept.substr(kept.find('\n') + 1); kept.starts_with(header_of(text))) return text;
  std::string fresh = render(state(category));
  if (access(to_write("").c_str(), W_OK) == 0)
    replace_file(to_write(name), header_of(fresh) + fresh, Keeping::cached);
  return fresh;
}

void CategoryCache::keep(const CategoryState& state) const {
  write_cached(to_write(name_of(state.name, kState)), state, state.name, state.stamp);
}

void CategoryCache::keep(std::string_view category, std::span<const Listing> listings) const {
  write_cached(to_write(name_of(category, kListings)), listings, category);
}

void CategoryCache::keep(std::string_view category, const Glossary& glossary) const {
  write_cached(to_write(name_of(category, kTerms)), glossary, category);
}

void CategoryCache::keep(const Taxonomy& taxonomy) const { write_cached(to_write(kTaxonomy), taxonomy); }

void CategoryCache::copy_from(const CategoryCache& other, std::string_view category) const {
  for (const std::string_view extension : {kListings, kTerms, kState}) {
    const std::filesystem::path name = name_of(category, extension);
    replace_file(to_write(name), read_file(other.to_read(name)), Keeping::cached);
  }
}

void CategoryCache::stage_in(const std::filesystem::path& stage) {
  staged_ = stage / "cache";
  // Without its state, a file is of a category that an interrupted run did not finish.
  for (const std::filesystem::path& name : names_in(staged_)) {
    if (!exists((staged_ / name).replace_extension(kState))) remove(staged_ / name);
  }
}

bool CategoryCache::unstage(std::string_view category) const {
  const std::filesystem::path state = staged_ / name_of(category, kState);
  if (staged_.empty() || !exists(state)) return false;
  remove_category(state);
  return true;
}

std::vector<std::filesystem::path> CategoryCache::drop_stale(const std::optional<CategoryPath>& searched,
                                                             std::span<const CategoryResult> results) {
  std::set<std::filesystem::path> fresh;
  for (const CategoryResult& result : results) {
    if (!result.failure) fresh.insert(name_of(result.category, kState));
  }
  std::vector<std::filesystem::path> files;
  for (const std::filesystem::path& name : states()) {
    if (fresh.contains(name)) continue;
    if (!staged_.empty()) remove_category(staged_ / name);
    if (!searched || !exists(folder_ / name)) continue;
    const std::optional<CacheHeader> header = read_header(folder_ / name);
    if (header && !searched->contains(CategoryPath(header->category))) continue;
    hidden_.insert(name);
    std::ranges::move(with_siblings(folder_ / name), std::back_inserter(files));
  }
  return files;
}

}  // namespace facetry

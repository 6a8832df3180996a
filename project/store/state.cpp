#include "project/store/state.h"

#include <fmt/format.h>

#include <fstream>
#include <nlohmann/json.hpp>
#include <set>

#include "base/digest.h"
#include "base/file.h"
#include "base/packing.h"
#include "facetry/input.h"
#include "project/store/cache_format.h"

namespace facetry {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(StoredCategory, name, listings, file, is_text_only)

namespace {

/// This version covers project.json and all the files that it names.
constexpr int kStateFormat = 1;
constexpr std::string_view kManifest = "project.json";
constexpr std::string_view kListingsExtension = ".listings";
constexpr std::string_view kTaxonomyExtension = ".taxonomy";
constexpr std::string_view kLabelledExtension = ".labelled.csv";

/// In a file of listings, this header precedes each compressed chunk.
struct ChunkHeader {
  std::uint32_t records = 0;
  std::uint32_t bytes = 0;
  std::uint32_t compressed_bytes = 0;
};

[[noreturn]] void reject_part(const std::filesystem::path& file, std::string_view option) {
  throw InputError(fmt::format("{} is missing or damaged. Run `discover` or `tag` with `{}` to make it anew.",
                               file.string(), option));
}

std::string read_chunk(const std::filesystem::path& file, std::streamoff offset, std::size_t size) try {
  std::string bytes(size, '\0');
  std::ifstream(file, std::ios::binary).seekg(offset).read(bytes.data(), std::ssize(bytes));
  return decompress_bytes(bytes);
} catch (const std::invalid_argument&) {
  reject_part(file, "listings");
}

}  // namespace

bool StateFolder::has_state() const {
  std::error_code unreadable;
  return exists(folder_ / kManifest, unreadable);
}

State StateFolder::load() const try {
  State state;
  if (!has_state()) return state;
  const auto json = nlohmann::json::parse(read_file(folder_ / kManifest));
  if (json.at("format") > kStateFormat)
    throw InputError(
        fmt::format("{} is from a later version of facetry. Use that version.", folder_.string()));
  for (const StoredCategory& category : json.at("categories").get<std::vector<StoredCategory>>())
    state.categories.emplace(CategoryPath(category.name), category);
  json.at("taxonomy").get_to(state.taxonomy);
  json.at("feed_values").get_to(state.feed_values);
  json.at("labelled").get_to(state.labelled);
  json.at("settings").get_to(state.settings);
  return state;
} catch (const nlohmann::json::exception&) {
  throw InputError(fmt::format(
      "{} is damaged. Put a good copy back, or move it away and give the listings and the taxonomy again.",
      (folder_ / kManifest).string()));
}

void StateFolder::save(const State& state) const {
  nlohmann::json json{{"format", kStateFormat},     {"taxonomy", state.taxonomy},
                      {"labelled", state.labelled}, {"feed_values", state.feed_values},
                      {"settings", state.settings}, {"categories", nlohmann::json::array()}};
  std::set<std::string> named{state.taxonomy, state.feed_values, state.labelled};
  for (const auto& [path, category] : state.categories) {
    json["categories"].push_back(category);
    named.insert(category.file);
  }
  create_directories(folder_);
  replace_file(folder_ / kManifest,
               json.dump(1, ' ', false, nlohmann::json::error_handler_t::replace) + '\n');
  for (const std::filesystem::path& file :
       digest_named_files(folder_, {kListingsExtension, kTaxonomyExtension, kLabelledExtension})) {
    if (!named.contains(file.filename())) remove(file);
  }
}

StoredCategory StateFolder::put(const SpooledCategory& spooled) const {
  Digest digest;
  for (const Chunk& chunk : spooled.chunks) digest.add(chunk.read());
  StoredCategory category{spooled.name, spooled.size(), digest_name(digest.finish(), kListingsExtension)};
  create_directories(folder_);
  AtomicFile file(folder_ / category.file);
  for (const Chunk& chunk : spooled.chunks) {
    const std::string bytes = compress_bytes(chunk.read());
    const ChunkHeader header(chunk.records, chunk.bytes, bytes.size());
    file.append({reinterpret_cast<const char*>(&header), sizeof(header)});
    file.append(bytes);
  }
  file.commit(Keeping::cached);  // The listings can be read again from the user's files.
  return category;
}

SpooledCategory StateFolder::listings(const StoredCategory& category) const {
  const std::filesystem::path path = folder_ / category.file;
  SpooledCategory spooled{category.name, {}};
  std::ifstream file(path, std::ios::binary);
  for (ChunkHeader header; file.read(reinterpret_cast<char*>(&header), sizeof(header));) {
    const auto read = [path, offset = file.tellg(), size = header.compressed_bytes] {
      return read_chunk(path, offset, size);
    };
    spooled.chunks.push_back({read, header.bytes, header.records});
    file.seekg(header.compressed_bytes, std::ios::cur);
  }
  if (spooled.size() != category.listings) reject_part(path, "listings");
  return spooled;
}

std::string StateFolder::put_bytes(std::string_view bytes, std::string_view extension) const {
  std::string name = digest_name(bytes, extension);
  create_directories(folder_);
  replace_file(folder_ / name, bytes);
  return name;
}

std::string StateFolder::put(const Taxonomy& taxonomy) const {
  return taxonomy.branches.empty() ? "" : put_bytes(encode(taxonomy), kTaxonomyExtension);
}

std::string StateFolder::put(const std::vector<LabelledTitle>& titles) const {
  return titles.empty() ? "" : put_bytes(labelled_titles_csv(titles), kLabelledExtension);
}

void StateFolder::copy_from(const StateFolder& other, const std::string& file) const {
  if (file.empty() || exists(folder_ / file)) return;
  create_directories(folder_);
  AtomicFile copy(folder_ / file);
  for (InputFile original(other.folder_ / file); !original.done();) copy.append(original.next_block());
  copy.commit();
}

Taxonomy StateFolder::taxonomy(const std::string& file) const try {
  Taxonomy taxonomy;
  if (!file.empty()) decode(read_file(folder_ / file), taxonomy);
  return taxonomy;
} catch (const std::exception&) {
  reject_part(folder_ / file, "taxonomy");
}

std::vector<LabelledTitle> StateFolder::labelled(const std::string& file) const {
  if (file.empty()) return {};
  if (!exists(folder_ / file) || digest_name(read_file(folder_ / file), kLabelledExtension) != file)
    reject_part(folder_ / file, "labelled");
  return read_labelled_titles(folder_ / file).titles;
}

}  // namespace facetry

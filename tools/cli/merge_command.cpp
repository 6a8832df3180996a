#include <spdlog/spdlog.h>

#include <nlohmann/json.hpp>
#include <set>

#include "catalog/file.h"
#include "catalog/input_error.h"
#include "catalog/text.h"
#include "review/report.h"
#include "search/index_writer.h"
#include "store/folder_lock.h"
#include "tagging/mention_files.h"
#include "tagging/merging.h"
#include "tagging/model_folder.h"
#include "tools/cli/options.h"
#include "tools/cli/update_summary.h"

namespace facetry {
namespace {

struct MergeRequest {
  std::vector<std::filesystem::path> parts;
  std::optional<std::filesystem::path> taxonomy;
  std::filesystem::path out;
  Encoding encoding;
  int threads = 1;
};

std::array<std::string, 3> extra_files() {
  return {tagging::mentions_jsonl().name, tagging::attributes_csv({}).name, tagging::mentions_conll().name};
}

void check_parts(const MergeRequest& request) {
  std::set<CategoryPath> seen;
  for (const std::filesystem::path& part : request.parts) {
    if (!exists(part / "run.json"))
      throw InputError(
          fmt::format("{} has no run.json. Run `facetry discover --out` on it first.", part.string()));
    if (exists(part / "mentions.csv") != exists(request.parts.front() / "mentions.csv"))
      throw InputError("Only some parts are tagged. Run `facetry tag` on all of them, or on none.");
    for (const std::string& name : extra_files()) {
      if (exists(part / name))
        throw InputError(
            fmt::format("{} cannot be merged. Tag the parts without --format.", (part / name).string()));
    }
    for (const std::string& category : CategoryCache(part).categories()) {
      if (!seen.emplace(category).second)
        throw InputError(fmt::format(
            "Two parts have the category \"{}\". Split the listings as `facetry shard` says.", category));
    }
  }
}

/// The first part's, with the inputs, categories and seconds of all.
std::string merged_record(std::span<const std::filesystem::path> parts) {
  using Json = nlohmann::ordered_json;
  Json merged = Json::parse(read_file(parts.front() / "run.json"));
  for (const std::filesystem::path& part : parts.subspan(1)) {
    const Json record = Json::parse(read_file(part / "run.json"));
    for (const char* list : {"inputs", "categories"})
      merged[list].insert(merged[list].end(), record.at(list).begin(), record.at(list).end());
    merged["seconds"] = merged["seconds"].get<double>() + record.at("seconds").get<double>();
  }
  return merged.dump(2) + '\n';
}

void merge_tagging(const MergeRequest& request) {
  const std::filesystem::path models = tagging::ModelFolder(request.out).path();
  prepare_output_folder(models);
  const FolderLock held(models, [] {});
  tagging::merge_mentions(request.parts, request.out);
  for (const std::string& name : extra_files()) remove(request.out / name);
  if (!exists(request.parts.front() / search::kIndexFile)) {
    remove(request.out / search::kIndexFile);
    return;
  }
  search::IndexWriter index(request.out);
  for (const std::filesystem::path& part : request.parts) index.add_index_of(part);
  index.commit();
}

ExitStatus run_merge(const MergeRequest& request) {
  check_parts(request);
  const Taxonomy taxonomy = request.taxonomy ? read_taxonomy(*request.taxonomy, request.encoding)
                                             : CategoryCache(request.parts.front()).taxonomy();
  Project project(request.out);
  const Update update = merge_searches(project, request.parts, taxonomy,
                                       [&](const Update& /*update*/, const std::filesystem::path& folder) {
                                         write_html_report(project, folder);
                                         replace_file(folder / "run.json", merged_record(request.parts));
                                       });
  if (exists(request.parts.front() / "mentions.csv")) merge_tagging(request);
  spdlog::info("Merged {} into {}.", counted(update.results.size(), "category", "categories"),
               request.out.string());
  log_update(request.out, update);
  return refresh_and_log(project, request.threads);  // People may have answered since the parts began.
}

Action define_merge(CLI::App& command) {
  const auto request = std::make_shared<MergeRequest>();
  command.add_option("PART", request->parts, "The folders that `discover` and `tag` wrote for each shard")
      ->type_name("")
      ->required();
  command.add_option("--taxonomy", request->taxonomy, "The one that they were given")->type_name("FILE");
  command.add_option("--out", request->out, "The project folder, whose reports they replace")
      ->type_name("DIR")
      ->required();
  add_encoding_option(command, request->encoding);
  add_threads_option(command, request->threads);
  return [request] { return run_merge(*request); };
}

const CommandRegistration kMergeCommand("merge", {"Join the folders of all shards into one project",
                                                  define_merge, "For a cluster"});

}  // namespace
}  // namespace facetry

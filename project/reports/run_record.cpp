#include "project/reports/run_record.h"

#include <cmath>
#include <nlohmann/json.hpp>

#include "base/digest.h"
#include "base/file.h"
#include "project/reports/reports.h"
#include "vectors/formats/fingerprint.h"

namespace facetry {
namespace {

using Json = nlohmann::ordered_json;

// Increase this version whenever a reader of the old reports or record would misread the new ones.
constexpr int kFormatVersion = 1;

// Rounds to six decimals, which also keeps a float's 0.9 from being written as 0.8999999761581421.
double rounded(double number) { return std::round(number * 1e6) / 1e6; }

Json options_record(const RunFacts& run) {
  const JobOptions& options = run.settings.options;
  return {{"method", options.method == Method::published ? "published" : "default"},
          {"percentile", rounded(options.percentile)},
          {"precision", rounded(options.precision)},
          {"seed", options.seed},
          {"category", run.subtree},
          {"threads", run.threads}};
}

Json vectors_record(const std::optional<std::filesystem::path>& vectors) {
  if (!vectors) return nullptr;
  return {{"path", vectors->string()}, {"fingerprint", fingerprint_vectors(*vectors)}};
}

Json source_record(const Source& source) {
  Json columns = Json::object();
  for (const auto& [role, name] : source.columns) columns[role] = name;
  return {{"path", source.path.string()}, {"sha256", source.sha256}, {"format", source.format},
          {"rows", source.rows_used},     {"columns", columns},      {"notes", source.notes}};
}

Json category_record(const CategoryResult& result) {
  const Findings& findings = result.findings;
  Json counts = Json::object();
  for (const auto& [name, count] : findings.counts) counts[name] = count;
  Json stages = Json::object();
  for (const auto& [name, seconds] : findings.stage_seconds) stages[name] = rounded(seconds);
  return {{"category", result.category},
          {"listings", result.listings},
          {"failure", result.failure ? Json(*result.failure) : Json()},
          {"reused", findings.is_reused},
          {"proposed_values", result.rows.values},
          {"new_types", result.rows.new_types},
          {"synonyms", result.rows.synonyms},
          {"notes", findings.notes},
          {"counts", counts},
          {"seconds", rounded(result.seconds)},
          {"stage_seconds", stages}};
}

}  // namespace

std::string run_record(const RunFacts& run, std::span<const CategoryResult> results) {
  const auto [link_model, vectors] = resource_paths(run.settings);
  Json record = {{"format_version", kFormatVersion},
                 {"version", version()},
                 {"options", options_record(run)},
                 {"link_model", {{"path", link_model.string()}, {"sha256", sha256_of_file(link_model)}}},
                 {"vectors", vectors_record(vectors)},
                 {"seconds", rounded(run.seconds)},
                 {"inputs", Json::array()}};
  for (const Source& source : run.sources) record["inputs"].push_back(source_record(source));
  for (const CategoryResult& result : results) record["categories"].push_back(category_record(result));
  // A file's name need not be valid UTF-8.
  return record.dump(2, ' ', /*ensure_ascii=*/false, Json::error_handler_t::replace) + '\n';
}

std::string merged_run_record(std::span<const std::filesystem::path> parts) {
  Json merged = Json::parse(read_file(parts.front() / kRunRecord));
  for (const std::filesystem::path& part : parts.subspan(1)) {
    const Json record = Json::parse(read_file(part / kRunRecord));
    for (const char* list : {"inputs", "categories"})
      merged[list].insert(merged[list].end(), record.at(list).begin(), record.at(list).end());
    merged["seconds"] = merged["seconds"].get<double>() + record.at("seconds").get<double>();
  }
  return merged.dump(2) + '\n';
}

}  // namespace facetry

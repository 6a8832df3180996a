#include "tools/cli/run_record.h"

#include <cmath>
#include <nlohmann/json.hpp>

#include "tools/cli/options.h"

namespace facetry {
namespace {

using Json = nlohmann::ordered_json;

// Rises whenever a reader of the old reports or record would misread the new.
constexpr int kFormatVersion = 1;

// Also keeps a float's 0.9 from being written as 0.8999999761581421.
double rounded(double number) { return std::round(number * 1e6) / 1e6; }

Json options_record(const DiscoveryRequest& request) {
  return {{"method", method_name(request.options.method)},
          {"percentile", rounded(request.options.percentile)},
          {"precision", rounded(request.options.precision)},
          {"seed", request.options.seed},
          {"category", request.input.subtree},
          {"threads", request.threads}};
}

Json vectors_record(const DiscoveryRequest& request, const DiscoveryRun& run) {
  if (!request.resources.pretrained) return nullptr;
  return {{"path", request.resources.pretrained->string()}, {"fingerprint", run.vectors_fingerprint}};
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

std::string run_record(const DiscoveryRequest& request, const DiscoveryRun& run,
                       std::span<const CategoryResult> results) {
  Json record = {
      {"format_version", kFormatVersion},
      {"version", FACETRY_VERSION},
      {"options", options_record(request)},
      {"link_model", {{"path", request.resources.link_model.string()}, {"sha256", run.link_model_sha256}}},
      {"vectors", vectors_record(request, run)},
      {"seconds", rounded(run.seconds)}};
  for (const Source& source : run.sources) record["inputs"].push_back(source_record(source));
  for (const CategoryResult& result : results) record["categories"].push_back(category_record(result));
  // A file's name need not be valid UTF-8.
  return record.dump(2, ' ', /*ensure_ascii=*/false, Json::error_handler_t::replace) + '\n';
}

}  // namespace facetry

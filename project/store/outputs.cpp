#include "project/store/outputs.h"

#include <fmt/format.h>

#include "base/digest.h"
#include "base/file.h"
#include "facetry/input.h"

namespace facetry {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(OutputRecord, derived_from, files, details)

namespace {

std::filesystem::path record_file(const std::filesystem::path& project, std::string_view command) {
  return project / StateFolder::kName / fmt::format("{}.json", command);
}

/// Maps each output's name to a text near its start, by which facetry recognises its own files.
const std::map<std::string, std::string_view>& signatures() {
  static const std::map<std::string, std::string_view> by_name{
      {"proposed_values.csv", "coverage_gain"},
      {"new_types.csv", "cluster_score"},
      {"synonyms.csv", "id,category,attribute_type,value,synonym,score,"},
      {"report.html", "<title>facetry</title>"},
      {"run.json", "\"link_model\": {"},
      {"mentions.csv", "id,category,attribute_type,value,text,field,start,end,confidence\r\n"},
      {"mentions.jsonl", ",\"mentions\":["},
      {"mentions.conll", "\n# field = "},
      {"attributes.csv", ",central_phrase\r\n"},
      {"search.db", "CREATE TABLE postings (segment INTEGER"},
      {"offer_groups.csv", "id,category,group,family,title,price\r\n"},
      {"product_audience.csv", "id,audience,confidence,evidence\r\n"},
      {"customer_interest.csv", "kids,neutral,shops_for\r\n"}};
  return by_name;
}

/// Recognises a file that no record names, because version 0.1 wrote it or the record is lost.
bool starts_as_ours(const std::filesystem::path& file) {
  return InputFile(file).next_block().find(signatures().at(file.filename())) != std::string::npos;
}

/// An empty file counts as absent, since replacing it loses nothing.
bool has_contents(const std::filesystem::path& file) { return is_regular_file(file) && file_size(file) > 0; }

std::filesystem::path keep_copy(const std::filesystem::path& file, const std::filesystem::path& stage) {
  const std::string digest = sha256_of_file(file);
  for (int number = 1;; ++number) {
    std::filesystem::path copy = file;
    copy.replace_extension(fmt::format("edited-{}{}", number, file.extension().string()));
    if (!exists(copy)) {
      copy_file(file, stage / ".copy");
      rename(stage / ".copy", copy);
    }
    if (is_regular_file(copy) && sha256_of_file(copy) == digest) return copy;
  }
}

}  // namespace

OutputRecord read_output_record(const std::filesystem::path& project, std::string_view command) try {
  const std::filesystem::path file = record_file(project, command);
  std::error_code unreadable;
  return exists(file, unreadable) ? nlohmann::json::parse(read_file(file)).get<OutputRecord>()
                                  : OutputRecord();
} catch (const nlohmann::json::exception&) {
  return {};
}

bool is_intact(const std::filesystem::path& project, const OutputRecord& record, const std::string& name) {
  const auto digest = record.files.find(name);
  return digest != record.files.end() && is_regular_file(project / name) &&
         sha256_of_file(project / name) == digest->second;
}

bool adopt_outputs(const std::filesystem::path& project, std::string_view command,
                   std::span<const std::string> names) {
  OutputRecord record;
  for (const std::string& name : names) {
    if (has_contents(project / name) && starts_as_ours(project / name))
      record.files[name] = sha256_of_file(project / name);
  }
  if (record.files.empty()) return false;
  create_directories(project / StateFolder::kName);
  replace_file(record_file(project, command), nlohmann::json(record).dump() + '\n');
  return true;
}

void check_not_the_projects(const std::filesystem::path& project, const std::filesystem::path& file) {
  std::error_code missing;
  const std::filesystem::path folder = weakly_canonical(absolute(file)).parent_path();
  const std::string name = file.filename();
  const bool is_at_the_top =
      equivalent(folder, project, missing) && (name == "labels.db" || signatures().contains(name));
  if (is_at_the_top || equivalent(folder, project / StateFolder::kName, missing))
    throw InputError(
        fmt::format("{} is one of the project's own files. Choose another name.", file.string()));
}

void check_outputs(const std::filesystem::path& project, std::string_view command,
                   std::span<const std::string> names, std::span<const std::filesystem::path> inputs) {
  const OutputRecord record = read_output_record(project, command);
  std::set<std::string> touched(names.begin(), names.end());
  for (const auto& [name, digest] : record.files) touched.insert(name);
  for (const std::string& name : touched) {
    const std::filesystem::path file = project / name;
    std::error_code missing;
    const bool is_input =
        std::ranges::any_of(inputs, [&](const auto& input) { return equivalent(input, file, missing); });
    // An earlier output that is no longer wanted is removed only if no one has changed it.
    if (is_input && (std::ranges::count(names, name) > 0 || is_intact(project, record, name))) {
      throw InputError(
          fmt::format("{} is an input, and an output would replace it. Rename it, or choose another folder.",
                      file.string()));
    }
    if (is_directory(file, missing) || (exists(file, missing) && has_contents(file) &&
                                        !record.files.contains(name) && !starts_as_ours(file))) {
      throw InputError(fmt::format(
          "{} is not from facetry, and an output would replace it. Move it away, or choose another folder.",
          file.string()));
    }
  }
}

Outputs::Outputs(Project& project, std::string_view command, std::vector<std::string> names)
    : project_(&project),
      command_(command),
      names_(std::move(names)),
      earlier_(read_output_record(project.folder(), command)),
      stage_(project.folder()) {
  check_outputs(project.folder(), command, names_);
  for (const auto& [name, digest] : earlier_.files) {
    if (facetry::is_intact(project.folder(), earlier_, name)) intact_.insert(name);
  }
}

void Outputs::commit(const std::string& derived_from, const nlohmann::json& details, const RunOptions& run) {
  const std::set<std::string> old_digests = project_->answers().old_report_digests();
  // People write answers into the CSV reports, so a report without a record counts as edited unless version
  // 0.1 stored its digest.
  const auto is_edited = [&](const std::string& name) {
    const std::filesystem::path file = project_->folder() / name;
    if (!has_contents(file) || is_intact(name)) return false;
    return earlier_.files.contains(name) ||
           (command_ == "discover" && name.ends_with(".csv") && !old_digests.contains(sha256_of_file(file)));
  };
  OutputRecord record{derived_from, {}, details};
  for (const std::string& name : names_) {
    if (!exists(folder() / name)) {
      if (earlier_.files.contains(name)) record.files[name] = earlier_.files.at(name);
      continue;
    }
    record.files[name] = sha256_of_file(folder() / name);
    if (is_edited(name) && sha256_of_file(project_->folder() / name) != record.files[name]) {
      run.on_message(Severity::note, fmt::format("{} had been edited, and is kept as {}.", name,
                                                 keep_copy(project_->folder() / name, folder()).string()));
    }
  }
  std::vector<std::string> removals;
  for (const auto& [name, digest] : earlier_.files) {
    if (record.files.contains(name)) continue;
    if (is_intact(name)) removals.push_back(name);
    // The file stays, and must still count as edited later.
    if (is_edited(name)) record.files[name] = digest;
  }
  create_directories(folder() / StateFolder::kName);
  replace_file(record_file(folder(), command_), nlohmann::json(record).dump() + '\n');
  stage_.commit(removals);
}

}  // namespace facetry

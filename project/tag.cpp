#include "project/tag.h"

#include <fmt/format.h>

#include "catalog/digest.h"
#include "project/outputs.h"
#include "project/tag_files.h"

namespace facetry {
namespace {

constexpr std::string_view kTagCommand = "tag";

bool is_tagged(const Settings& settings) { return settings.tags.is_on; }

std::vector<tagging::MentionFile> mention_files(const TagSettings& settings,
                                                const std::set<std::string>& types) {
  std::vector files{tagging::mentions_csv()};
  if (settings.formats.contains("jsonl")) files.push_back(tagging::mentions_jsonl());
  if (settings.formats.contains("columns"))
    files.push_back(tagging::attributes_csv({types.begin(), types.end()}));
  if (settings.formats.contains("conll")) files.push_back(tagging::mentions_conll());
  return files;
}

/// Tag files that were written before, and that no one has changed.
struct Donor {
  std::filesystem::path folder;
  std::map<std::string, TaggedPart> parts;  ///< By category.
  std::set<std::string> types;
};

std::set<std::string> types_in(const std::map<std::string, TaggedPart>& parts) {
  std::set<std::string> types;
  for (const auto& [name, part] : parts) types.insert(part.types.begin(), part.types.end());
  return types;
}

/// One update of the tags: which categories can be copied, and which must be tagged.
class TagUpdate {
 public:
  TagUpdate(Taggers& taggers, std::span<const std::filesystem::path> donors)
      : taggers_(&taggers),
        project_(&taggers.project()),
        categories_(categories_where(*project_, is_tagged)),
        stamp_(tagging_stamp(*project_, categories_)),
        outputs_(*project_, kTagCommand, tag_file_names(project_->state().settings.root())) {
    const std::vector<std::string> names = tag_file_names(project_->state().settings.root());
    if (std::ranges::all_of(names, [&](const std::string& name) { return outputs_.is_intact(name); }))
      add_donor(project_->folder(), outputs_.earlier());
    for (const std::filesystem::path& folder : donors) {
      const OutputRecord record = read_output_record(folder, kTagCommand);
      if (std::ranges::all_of(names,
                              [&](const std::string& name) { return is_intact(folder, record, name); }))
        add_donor(folder, record);
    }
  }

  TagResult run() {
    plan();
    // The columns of attributes.csv are the types of all the categories, so other types call for other rows.
    if (settings().formats.contains("columns") &&
        std::erase_if(donors_,
                      [types = types_in(parts_)](const Donor& donor) { return donor.types != types; }) > 0)
      plan();
    write();
    outputs_.commit(stamp_, {{"program", program_digest()}, {"parts", parts_}}, taggers_->run());

    TagResult result;
    for (const auto& [name, part] : parts_) {
      result.listings += part.listings;
      result.mentions += part.mentions;
    }
    for (const tagging::MentionFile& file : mention_files(settings(), {}))
      result.files.push_back(project_->folder() / file.name);
    return result;
  }

 private:
  [[nodiscard]] const TagSettings& settings(const std::string& category = "") const {
    return project_->state().settings.of(CategoryPath(category)).tags;
  }

  void add_donor(const std::filesystem::path& folder, const OutputRecord& record) {
    if (record.details.value("program", "") != program_digest()) return;
    Donor& donor = donors_.emplace_back(folder, record.details.at("parts"));
    donor.types = types_in(donor.parts);
  }

  /// One whose part of the category has the same `digest` as the new one.
  [[nodiscard]] const Donor* donor_for(const std::string& category, std::string TaggedPart::*digest) const {
    const auto found = std::ranges::find_if(donors_, [&](const Donor& donor) {
      const auto part = donor.parts.find(category);
      return part != donor.parts.end() && part->second.*digest == parts_.at(category).*digest;
    });
    return found == donors_.end() ? nullptr : &*found;
  }

  /// Finds each category's inputs and types, and prepares the models of those whose stamp has changed.
  void plan() {
    std::vector<StoredCategory> changed;
    for (const StoredCategory& category : categories_) {
      if (shelves_.contains(category.name)) continue;
      const std::string options = std::to_string(settings(category.name).options.min_confidence);
      TaggedPart& part = parts_[category.name] = {tagging_stamp(*project_, category) + options, ""};
      const Donor* donor = donor_for(category.name, &TaggedPart::stamp);
      if (donor == nullptr || taggers_->was_asked_for(category.name)) {
        changed.push_back(category);
        part.inputs = category.file + options;
      } else {
        part.inputs = donor->parts.at(category.name).inputs;
        part.types = donor->parts.at(category.name).types;
      }
    }
    for (Shelf& shelf : taggers_->prepare(changed)) {
      TaggedPart& part = parts_.at(shelf.name);
      const auto model = taggers_->model_file(shelf.name);
      part.inputs += model ? sha256_of_file(*model) : part.stamp;
      if (model) part.types = tagging::read_model_header(*model).types;
      shelves_.try_emplace(shelf.name, shelf);
    }
  }

  void write() {
    TagFiles files(outputs_.folder(), mention_files(settings(), types_in(parts_)), settings().has_index);
    std::vector<Shelf> to_tag;
    for (const StoredCategory& category : categories_) {
      if (donor_for(category.name, &TaggedPart::inputs) == nullptr)
        to_tag.push_back(shelves_.at(category.name));
    }
    auto next = categories_.begin();
    const auto copy_up_to = [&](const Shelf* tagged) {
      for (; next != categories_.end() && (tagged == nullptr || next->name != tagged->name); ++next) {
        if (const Donor* donor = donor_for(next->name, &TaggedPart::inputs))
          files.copy(donor->folder, donor->parts.at(next->name), parts_.at(next->name));
      }
    };
    tagging::TaggingJob job = taggers_->job(to_tag);
    job.options_of = [this](const Shelf& shelf) { return settings(shelf.name).options; };
    tagging::tag_shelves(job, [&](const Shelf& shelf) {
      return files.collector(parts_.at(shelf.name), [&] { copy_up_to(&shelf); });
    });
    copy_up_to(nullptr);
    files.commit();
  }

  Taggers* taggers_;
  Project* project_;
  std::vector<StoredCategory> categories_;
  std::string stamp_;  ///< It is read first, so that an answer that arrives meanwhile leaves the tags stale.
  Outputs outputs_;
  std::vector<Donor> donors_;
  std::map<std::string, TaggedPart> parts_;
  std::map<std::string, Shelf> shelves_;  ///< Of the categories whose models are prepared.
};

}  // namespace

std::vector<std::string> tag_file_names(const Settings& settings) {
  std::vector<std::string> names;
  for (const tagging::MentionFile& file : mention_files(settings.tags, {})) names.push_back(file.name);
  if (settings.tags.has_index) names.emplace_back(search::kIndexFile);
  return names;
}

TagResult update_tags(Taggers& taggers, std::span<const std::filesystem::path> donors) {
  return TagUpdate(taggers, donors).run();
}

TagResult tag(const TagOptions& options, const RunOptions& run) {
  StateChange change{.input = {}, .parts = {"tags"}};
  change.edit_subtree = [&](Settings& settings) {
    settings.tags.is_on = true;
    take_option(options.min_confidence, settings.tags.options.min_confidence);
  };
  change.edit_project = [&](Settings& settings) {
    take_option(options.formats, settings.tags.formats);
    take_option(options.has_index, settings.tags.has_index);
  };
  Taggers taggers(options.tagging, change, kTagCommand, tag_file_names, run);
  return update_tags(taggers);
}

bool are_tags_stale(const Project& project) {
  const std::vector<StoredCategory> categories = categories_where(project, is_tagged);
  const OutputRecord record = read_output_record(project.folder(), kTagCommand);
  return !(categories.empty() && record.files.empty()) &&
         record.derived_from != tagging_stamp(project, categories);
}

void refresh_tags(const std::filesystem::path& folder, const RunOptions& run) {
  if (!Project::is_one(folder) || !are_tags_stale(Project(folder))) return;
  run.on_message(Severity::note, "The project has changed since it was tagged, so the tags are made again.");
  Taggers taggers(folder, run);
  if (are_tags_stale(taggers.project())) update_tags(taggers);
}

}  // namespace facetry

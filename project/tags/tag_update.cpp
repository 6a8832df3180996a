#include "project/tags/tag_update.h"

#include <fmt/format.h>

#include "base/digest.h"
#include "project/store/outputs.h"
#include "project/tags/tag_files.h"

namespace facetry {
namespace {

std::vector<MentionFile> mention_files(const TagSettings& settings, const std::set<std::string>& types) {
  std::vector files{mentions_csv()};
  if (settings.formats.contains("jsonl")) files.push_back(mentions_jsonl());
  if (settings.formats.contains("columns")) files.push_back(attributes_csv({types.begin(), types.end()}));
  if (settings.formats.contains("conll")) files.push_back(mentions_conll());
  return files;
}

/// A folder of earlier, unedited tag files, from which a category's rows can be copied.
struct Donor {
  std::filesystem::path folder;
  std::map<std::string, TaggedPart> parts;  ///< Each category's part, by its name.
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
        categories_(kTagCommand.categories(*project_)),
        stamps_(*project_),
        stamp_(stamps_.of(categories_)),
        outputs_(*project_, kTagCommand.name, tag_file_names(project_->state().settings.root())) {
    const std::vector<std::string> names = tag_file_names(project_->state().settings.root());
    if (std::ranges::all_of(names, [&](const std::string& name) { return outputs_.is_intact(name); }))
      add_donor(project_->folder(), outputs_.earlier());
    for (const std::filesystem::path& folder : donors) {
      const OutputRecord record = read_output_record(folder, kTagCommand.name);
      if (std::ranges::all_of(names,
                              [&](const std::string& name) { return is_intact(folder, record, name); }))
        add_donor(folder, record);
    }
  }

  TagResult run() {
    plan();
    // attributes.csv has a column for every type of every category, so a donor with other types cannot be
    // copied.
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
    return result;
  }

 private:
  [[nodiscard]] const TagSettings& settings(const std::string& category = "") const {
    return project_->state().settings.of(CategoryPath(category)).tags;
  }

  void add_donor(const std::filesystem::path& folder, const OutputRecord& record) {
    // The files of an earlier release were adopted without details.
    if (!record.details.is_object() || record.details.value("program", "") != program_digest()) return;
    Donor& donor = donors_.emplace_back(folder, record.details.at("parts"));
    donor.types = types_in(donor.parts);
  }

  /// A donor whose part of the category has the same `digest` as the new one.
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
      if (prepared_.contains(category.name)) continue;
      const std::string options = std::to_string(settings(category.name).options.min_confidence);
      TaggedPart& part = parts_[category.name] = {stamps_.of(category) + options, ""};
      const Donor* donor = donor_for(category.name, &TaggedPart::stamp);
      if (donor == nullptr || taggers_->was_asked_for(category.name)) {
        changed.push_back(category);
        part.inputs = category.file + options;
      } else {
        part.inputs = donor->parts.at(category.name).inputs;
        part.types = donor->parts.at(category.name).types;
      }
    }
    for (SpooledCategory& spooled : taggers_->prepare(changed)) {
      TaggedPart& part = parts_.at(spooled.name);
      const auto model = taggers_->model_file(spooled.name);
      part.inputs += model ? sha256_of_file(*model) : part.stamp;
      if (model) part.types = read_model_header(*model).types;
      prepared_.try_emplace(spooled.name, spooled);
    }
  }

  void write() {
    TagFiles files(outputs_.folder(), mention_files(settings(), types_in(parts_)), settings().has_index);
    std::vector<SpooledCategory> to_tag;
    for (const StoredCategory& category : categories_) {
      if (donor_for(category.name, &TaggedPart::inputs) == nullptr)
        to_tag.push_back(prepared_.at(category.name));
    }
    auto next = categories_.begin();
    const auto copy_up_to = [&](const SpooledCategory* tagged) {
      for (; next != categories_.end() && (tagged == nullptr || next->name != tagged->name); ++next) {
        if (const Donor* donor = donor_for(next->name, &TaggedPart::inputs))
          files.copy(donor->folder, donor->parts.at(next->name), parts_.at(next->name));
      }
    };
    TaggingJob job = taggers_->job(to_tag);
    job.options_of = [this](const SpooledCategory& spooled) { return settings(spooled.name).options; };
    tag_categories(job, [&](const SpooledCategory& spooled) {
      return files.collector(parts_.at(spooled.name), [&] { copy_up_to(&spooled); });
    });
    copy_up_to(nullptr);
    files.commit();
  }

  Taggers* taggers_;
  Project* project_;
  std::vector<StoredCategory> categories_;
  TaggingStamps stamps_;
  /// The stamp is read first, so that an answer that arrives meanwhile leaves the tags stale.
  std::string stamp_;
  Outputs outputs_;
  std::vector<Donor> donors_;
  std::map<std::string, TaggedPart> parts_;
  std::map<std::string, SpooledCategory>
      prepared_;  ///< The listings of the categories whose models are prepared.
};

}  // namespace

std::vector<std::string> tag_file_names(const Settings& settings) {
  std::vector<std::string> names;
  for (const MentionFile& file : mention_files(settings.tags, {})) names.push_back(file.name);
  if (settings.tags.has_index) names.emplace_back(kIndexFile);
  return names;
}

TagResult update_tags(Taggers& taggers, std::span<const std::filesystem::path> donors) {
  return TagUpdate(taggers, donors).run();
}

void refresh_tags(const std::filesystem::path& folder, const RunOptions& run) {
  if (!Project::is_one(folder) || !kTagCommand.is_stale(Project(folder))) return;
  const OutputRecord record = read_output_record(folder, kTagCommand.name);
  if (!record.files.empty() && record.derived_from.empty())
    throw InputError(
        fmt::format("An earlier version tagged {}. Run `tag` with `listings` on it.", folder.string()));
  run.on_message(Severity::note, "The project has changed since it was tagged, so the tags are made again.");
  Taggers taggers(folder, run);
  if (kTagCommand.is_stale(taggers.project())) update_tags(taggers);
}

}  // namespace facetry

#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "facetry/answers.h"
#include "facetry/findings.h"
#include "facetry/input.h"

// Rounds of questions, people's answers, and the completed taxonomy. Every function here works on a project
// folder that `discover` has written. One that changes answers also updates the reports, and stores the
// answers first.
namespace facetry {

enum class Strategy : std::uint8_t { gain, uncertain, top, random };

inline constexpr std::array<std::string_view, 4> kStrategyNames{"default", "uncertain", "top", "random"};

struct RoundOptions {
  std::filesystem::path project;
  std::string category = {};  ///< Limits the round to this category and those below it.
  std::size_t size = 0;       ///< The most questions for each category, or 0 for no such limit.
  std::size_t total = 0;      ///< The most questions in all. If neither limit is given, it is 100.
  std::string person = {};    ///< The questions are reserved for this person.
  /// The sheet to write: CSV if it is so named, and otherwise xlsx. The default is a new name in the project.
  std::filesystem::path sheet = {};
  Strategy strategy = Strategy::gain;
  std::uint32_t seed = 0;
};

inline constexpr int kDaysReserved = 14;

/// The categories that were searched again to update the reports. These results omit the reports' rows.
using Updated = std::vector<CategoryResult>;

struct RoundResult {
  std::vector<Question> questions;
  std::filesystem::path sheet;  ///< The sheet's path, or empty if there was nothing to ask.
  Updated updated;
};

/// Writes a sheet of the questions that are most worth answering.
RoundResult write_round(const RoundOptions& options, const RunOptions& run = {});

struct LabelOptions {
  std::filesystem::path project;
  TableInput sheet;  ///< A round's sheet, or a report with a `verdict` column.
  /// Who answered. The default is each row's reviewer, or else the login name.
  std::string by = {};
  std::vector<std::string> new_type =
      {};                ///< Names that are confirmed as new types, though they resemble existing ones.
  bool dry_run = false;  ///< Checks the sheet, and stores nothing.
  Encoding encoding = {};
};

/// What a sheet added to the project's answers.
struct Intake {
  std::vector<Answer> added;
  int repeated = 0;     ///< How many of its answers had been given before.
  int left_undone = 0;  ///< How many of its answers had been given before and since undone.
  std::vector<std::pair<std::string, std::string>> new_types;  ///< Each new type, with its category.
  std::vector<Overturning> overturned;
};

struct LabelResult {
  Intake intake;
  Updated updated;
};

/// A sheet's faults, as one message and row by row.
class RefusedRows : public InputError {
 public:
  struct Fault {
    int row = 0;
    std::string problem;
    std::string near_type = {};  ///< The existing type of which a new type's name may be a misspelling.
  };

  RefusedRows(const std::string& sheet, std::vector<Fault> faults);

  [[nodiscard]] const std::vector<Fault>& faults() const { return faults_; }

 private:
  std::vector<Fault> faults_;
};

/// Stores all of a sheet's answers, or throws RefusedRows and stores none.
LabelResult label(const LabelOptions& options, const RunOptions& run = {});

/// A whole project, or one of its categories with those below it.
struct Scope {
  std::filesystem::path project;
  std::string category = {};
};

/// A category's labelling progress. It counts only the verdicts that were given in the category itself and
/// not undone.
struct CategoryProgress {
  std::string category;
  int accepted = 0;
  int rejected = 0;
  int skipped = 0;
  int reserved = 0;
  int added_types = 0;
  float values_left = 0;  ///< How many of the open proposals are expected to be right.
  std::size_t conflicts = 0;
};

std::vector<CategoryProgress> labelling_progress(const Scope& scope, const RunOptions& run = {});

struct History {
  std::vector<Answer> answers;  ///< All the answers, oldest first, including those that were undone.
  std::vector<Renaming> renamings;
};

History answer_history(const Scope& scope);

/// The answers that have no effect.
struct IdleAnswers {
  std::vector<Conflict> conflicts;   ///< Each conflict comes once, however many categories it spans.
  std::vector<Unmatched> unmatched;  ///< The category, type or value of these answers is gone.
};

IdleAnswers idle_answers(const Scope& scope);

/// Settles a conflict in favour of the answer with this number. If `by` is empty, the login name is recorded.
Updated settle(const std::filesystem::path& project, std::int64_t number, const std::string& by,
               const RunOptions& run = {});

/// How the answers to undo are named: by their number or their question's id, by their sheet, or by their
/// person.
enum class UndoBy : std::uint8_t { answer, sheet, person };

/// Undoes the answers that `name` selects, and keeps them in the history. Throws InputError if it selects
/// none that is still in force.
Updated undo_answers(const Scope& scope, UndoBy kind, const std::string& name, const RunOptions& run = {});

/// Frees the questions that are reserved for a person, and returns how many there were.
int release_questions(const std::filesystem::path& project, const std::string& person);

/// Applies a table of renamed categories and types to the stored answers.
Updated remap_answers(const std::filesystem::path& project, const TableInput& renamings,
                      const Encoding& encoding = {}, const RunOptions& run = {});

/// Writes all the answers to a new CSV file, and returns how many there are.
std::size_t back_up_answers(const std::filesystem::path& project, const std::filesystem::path& file);

/// Brings back the answers of a backup, and keeps any others. The project folder is made if need be.
Updated restore_answers(const std::filesystem::path& project, const TableInput& backup,
                        const Encoding& encoding = {}, const RunOptions& run = {});

/// What a project needs from its users.
struct Attention {
  std::size_t conflicts = 0;  ///< Disagreements between people, for someone to settle.
  std::size_t unmatched = 0;  ///< Answers whose category, type or value is gone.
  /// The commands, among `tag`, `offers` and `audience`, whose output files are out of date.
  std::vector<std::string> stale_commands;
};

Attention attention_needed(const std::filesystem::path& project);

/// `bulk` holds the tagged listings, for Elasticsearch or OpenSearch. The others hold the taxonomy.
enum class ExportFormat : std::uint8_t { csv, xlsx, json, akeneo, solr, skos, bulk };

struct ExportOptions {
  std::filesystem::path project;
  ExportFormat format = ExportFormat::csv;
  std::filesystem::path to = {};  ///< The file to write. Without one, a taxonomy is returned as `contents`.
  bool force = false;             ///< Whether an existing file may be replaced.
  std::string category = {};  ///< Limits the export to this category, those below it, and what they inherit.
  /// With a date such as `2027-01-31` or `2027-01-31T14:00`, in UTC, only the changes since then are listed.
  std::string changes_since = {};
  bool confident = false;                 ///< Adds the confident proposals, which no one has reviewed.
  std::string locale = "en_US";           ///< The locale of the label column in an Akeneo export.
  std::string base_iri = "urn:facetry:";  ///< The prefix of every IRI in a SKOS export.
};

/// One change to the taxonomy, as a row of the exported list of changes.
struct Change {
  std::string what;
  std::string category;
  std::string category_id;
  std::string attribute_type;
  std::string type_id;
  KnownValue value;  ///< The value, with only its new synonyms.
  std::string by;
  std::string at;
  std::string sheet;
};

struct ExportResult {
  std::string contents = {};
  std::size_t count = 0;               ///< How many changes or tagged listings the export holds.
  std::filesystem::path mapping = {};  ///< The index's mapping, which is written beside a bulk file.
  std::vector<Change> removed =
      {};  ///< Accepted values that are left out, as the team has removed them since.
  std::vector<Unmatched> left_out =
      {};  ///< Accepted answers that are left out, as their type or value is gone.
  Updated updated = {};
};

/// Exports the taxonomy with all that was accepted, or only the changes, or the tagged listings.
ExportResult export_project(const ExportOptions& options, const RunOptions& run = {});

}  // namespace facetry

#include <fmt/format.h>
#include <pwd.h>
#include <unistd.h>

#include <algorithm>

#include "base/enums.h"
#include "base/file.h"
#include "base/text.h"
#include "facetry/labelling.h"
#include "io/answers/backup.h"
#include "io/answers/renamings.h"
#include "project/answers/intake.h"
#include "project/answers/status.h"
#include "project/reports/reports.h"
#include "project/tags/stamps.h"

namespace facetry {
namespace {

std::string login_name() {
  const passwd* user = getpwuid(getuid());
  return user != nullptr ? user->pw_name : "unknown";
}

/// Updates the reports after answers have changed. The answers are on the disk by then.
Updated show_in_reports(Project& project, const RunOptions& run) try {
  if (project.discovery_categories().empty())
    run.on_message(Severity::note, "The next `discover` puts the answers in the reports.");
  return refresh_reports(project, run);
} catch (const std::exception&) {
  run.on_message(Severity::warning, "all answers are safe, but the reports could not be updated.");
  throw;
}

void report_intake(const Intake& intake, const IntakeOptions& options, const RunOptions& run) {
  const auto note = [&](const std::string& text) { run.on_message(Severity::note, text); };
  const auto count = [&](Reply::Verdict verdict) {
    return std::ranges::count(intake.added, verdict,
                              [](const Answer& answer) { return answer.reply.verdict; });
  };
  note(fmt::format("{} {} from {}: {} yes, {} no, {} skipped.", options.is_dry_run ? "Would store" : "Stored",
                   counted(intake.added.size(), "answer", "answers"), options.sheet,
                   count(Reply::Verdict::yes), count(Reply::Verdict::no), count(Reply::Verdict::skip)));
  if (intake.repeated > 0) note(counted(intake.repeated, "answer was", "answers were") + " stored already.");
  if (intake.left_undone > 0) {
    note(counted(intake.left_undone, "answer that was undone stays", "answers that were undone stay") +
         " undone. To give that again, save the sheet under another name.");
  }
  for (const auto& [earlier, later] : intake.overturned) {
    run.on_message(Severity::warning,
                   fmt::format("this overturns what {} said in {}: {}. Now {}.", earlier.by, earlier.sheet,
                               describe(earlier), describe(later)));
  }
  for (const auto& [type, category] : intake.new_types)
    note(fmt::format("New type \"{}\" in {}.", type, display_name(category)));
}

/// The answers that were given in a subtree, or for a subtree above it.
std::vector<Answer> history_in(Project& project, const CategoryPath& subtree) {
  std::vector<Answer> answers = project.answers().history();
  std::erase_if(answers, [&](const Answer& answer) {
    const bool is_inherited =
        !answer.reply.applies_to.empty() && CategoryPath(answer.scope()).contains(subtree);
    return !is_inherited && !subtree.contains(CategoryPath(answer.question.category));
  });
  return answers;
}

/// Returns the named subtree. Throws InputError, with the nearest names, if it has neither listings nor
/// answers.
CategoryPath known_subtree(Project& project, const std::string& name) {
  CategoryPath subtree(name);
  if (!name.empty() && history_in(project, subtree).empty()) std::ignore = project.searched_in(name);
  return subtree;
}

bool has_name(const Answer& answer, UndoBy kind, const std::string& name) {
  if (kind == UndoBy::sheet) return answer.sheet == std::filesystem::path(name).filename();
  if (kind == UndoBy::person) return comparable(answer.by) == comparable(name);
  return std::to_string(answer.number) == name || answer.question.id == name;
}

}  // namespace

LabelResult label(const LabelOptions& options, const RunOptions& run) {
  Project project(Project::existing(options.project));
  std::vector<FilledRow> rows = read_sheet(options.sheet, options.encoding);
  const std::string by(trim(options.by));
  for (FilledRow& row : std::span(rows).first(by.empty() ? 0 : rows.size())) row.reviewer.clear();
  const IntakeOptions intake{.sheet = options.sheet.path.filename(),
                             .by = by.empty() ? login_name() : by,
                             .new_types = options.new_type,
                             .is_dry_run = options.dry_run,
                             .is_name_guessed = by.empty(),
                             .path = std::filesystem::current_path() / options.sheet.path.lexically_normal()};
  LabelResult result{take_answers(project, rows, intake), {}};
  report_intake(result.intake, intake, run);
  if (!options.dry_run) result.updated = show_in_reports(project, run);
  return result;
}

std::vector<CategoryProgress> labelling_progress(const Scope& scope, const RunOptions& run) {
  Project project(Project::existing(scope.project));
  refresh_reports(project, run);
  return progress_in(project, known_subtree(project, scope.category));
}

History answer_history(const Scope& scope) {
  Project project(Project::existing(scope.project));
  return {history_in(project, CategoryPath(scope.category)), project.answers().renamings()};
}

IdleAnswers idle_answers(const Scope& scope) {
  Project project(Project::existing(scope.project));
  return find_idle_answers(project, known_subtree(project, scope.category));
}

Updated settle(const std::filesystem::path& project, std::int64_t number, const std::string& by,
               const RunOptions& run) {
  Project opened(Project::existing(project));
  const Answer settlement = settle_conflict(opened, number, by.empty() ? login_name() : by);
  run.on_message(Severity::note, fmt::format("Settled: {}.", describe(settlement)));
  return show_in_reports(opened, run);
}

Updated undo_answers(const Scope& scope, UndoBy kind, const std::string& name, const RunOptions& run) {
  Project project(Project::existing(scope.project));
  const CategoryPath subtree(scope.category);
  std::vector<Answer> answers = project.answers().history();
  std::erase_if(answers, [&](const Answer& answer) {
    return !answer.undone_at.empty() || !has_name(answer, kind, name) ||
           !subtree.contains(CategoryPath(answer.question.category));
  });
  if (answers.empty()) {
    constexpr std::array kPrepositions{"", "from ", "by "};
    throw InputError(fmt::format("There is no standing answer {}{}. `answer_history` lists them all.",
                                 kPrepositions.at(index_of(kind)), name));
  }
  project.answers().undo(answers);
  run.on_message(Severity::note, fmt::format("Undid {}. The history keeps what was undone.",
                                             counted(answers.size(), "answer", "answers")));
  return show_in_reports(project, run);
}

int release_questions(const std::filesystem::path& project, const std::string& person) {
  return Project(Project::existing(project)).answers().release(person);
}

Updated remap_answers(const std::filesystem::path& project, const TableInput& renamings,
                      const Encoding& encoding, const RunOptions& run) {
  Project opened(Project::existing(project));
  const int changed = remap(opened, read_renamings(renamings, encoding));
  run.on_message(Severity::note, fmt::format("Renamed in {}.", counted(changed, "answer", "answers")));
  return show_in_reports(opened, run);
}

std::size_t back_up_answers(const std::filesystem::path& project, const std::filesystem::path& file) {
  Project opened(Project::existing(project));
  const Backup backup{opened.answers().history(), opened.answers().pool_members()};
  create_file(file, backup_file(backup));
  return backup.answers.size();
}

Updated restore_answers(const std::filesystem::path& project, const TableInput& backup,
                        const Encoding& encoding, const RunOptions& run) {
  const Backup read = read_backup(backup, encoding);
  Project opened(project);
  const int changed = opened.answers().restore(read);
  run.on_message(Severity::note, fmt::format("Restored {}.", counted(changed, "answer", "answers")));
  return show_in_reports(opened, run);
}

Attention attention_needed(const std::filesystem::path& project) {
  Project opened(Project::existing(project));
  const IdleAnswers idle = find_idle_answers(opened);
  Attention attention{idle.conflicts.size(), idle.unmatched.size(), {}};
  for (const TaggingCommand& command : {kTagCommand, kOffersCommand, kAudienceCommand}) {
    if (command.is_stale(opened)) attention.stale_commands.emplace_back(command.name);
  }
  return attention;
}

}  // namespace facetry

#include <spdlog/spdlog.h>

#include <memory>

#include "catalog/backup.h"
#include "catalog/file.h"
#include "catalog/input_error.h"
#include "catalog/text.h"
#include "project/status.h"
#include "tools/cli/answer_listings.h"
#include "tools/cli/command.h"
#include "tools/cli/options.h"
#include "tools/cli/update_summary.h"

namespace facetry {
namespace {

struct AnswersRequest {
  std::filesystem::path project;
  std::string subtree;
  std::string by = login_name();
  Encoding encoding;
  int threads = 1;
  bool may_start_project = false;
  std::function<void(Project&)> show = [this](Project& opened) {
    refresh_and_log(opened, threads);
    print_progress(opened, subtree);
  };
  std::function<void(Project&)> change;
};

void undo_where(Project& project, const std::string& subtree, const std::string& what,
                const std::function<bool(const Answer&)>& is_meant) {
  std::vector<Answer> answers = project.answers().history();
  std::erase_if(answers, [&](const Answer& answer) {
    return !answer.undone_at.empty() || !is_meant(answer) ||
           !CategoryPath(subtree).contains(CategoryPath(answer.question.category));
  });
  if (answers.empty())
    throw InputError(fmt::format("There is no standing answer {}. --history lists them all.", what));
  project.answers().undo(answers);
  spdlog::info("Undid {}. The history keeps what was undone.", counted(answers.size(), "answer", "answers"));
}

void write_backup(Project& project, const std::string& file) {
  const std::vector<Answer> answers = project.answers().history();
  create_file(file, backup_file({answers, project.answers().pools()}));
  spdlog::info("Wrote {} to {}.", counted(answers.size(), "answer", "answers"), file);
}

void add_listings(CLI::App& actions, AnswersRequest& request) {
  const auto add = [&](const char* name, void (*print)(Project&, const std::string&), const char* help) {
    actions.add_flag_callback(
        name,
        [&request, print] {
          request.show = [&request, print](Project& project) { print(project, request.subtree); };
        },
        help);
  };
  add("--history", print_history, "List every answer, with its number, time, person and sheet");
  add("--conflicts", print_conflicts, "List the answers on which people disagree");
  add("--unmatched", print_unmatched, "List the answers whose category, type or value is gone");
  actions
      .add_option_function<std::string>(
          "--backup",
          [&request](const std::string& file) {
            request.show = [file](Project& project) { write_backup(project, file); };
          },
          "Write all answers to a new CSV file")
      ->type_name("FILE");
}

template <typename Value>
CLI::Option* add_change(CLI::App& actions, AnswersRequest& request, const char* name, const char* help,
                        const std::function<void(Project&, const Value&)>& change) {
  return actions.add_option_function<Value>(
      name,
      [&request, change](const Value& value) {
        request.change = [change, value](Project& project) { change(project, value); };
      },
      help);
}

void add_changes(CLI::App& actions, AnswersRequest& request) {
  const auto add = [&](const char* name, const char* type, const char* help,
                       const std::function<void(Project&, const std::string&)>& change) {
    return add_change(actions, request, name, help, change)->type_name(type);
  };
  add_change<std::int64_t>(actions, request, "--settle", "Make this answer prevail in its conflict",
                           [&request](Project& project, std::int64_t number) {
                             spdlog::info("Settled: {}.",
                                          describe(settle_conflict(project, number, request.by)));
                           })
      ->type_name("NUMBER");
  add("--undo", "NUMBER", "Undo an answer, by its number or by its question's id",
      [&request](Project& project, const std::string& name) {
        undo_where(project, request.subtree, name, [&](const Answer& answer) {
          return std::to_string(answer.number) == name || answer.question.id == name;
        });
      });
  add("--undo-sheet", "NAME", "Undo a sheet's answers",
      [&request](Project& project, const std::string& name) {
        undo_where(project, request.subtree, "from " + name, [&](const Answer& answer) {
          return answer.sheet == std::filesystem::path(name).filename();
        });
      });
  add("--undo-person", "NAME", "Undo a person's answers",
      [&request](Project& project, const std::string& name) {
        undo_where(project, request.subtree, "by " + name,
                   [&](const Answer& answer) { return comparable(answer.by) == comparable(name); });
      });
  add("--release", "NAME", "Free the questions that are reserved for a person",
      [](Project& project, const std::string& name) {
        spdlog::info("Freed {}.", counted(project.answers().release(name), "question", "questions"));
      });
  add("--remap", "FILE", "Follow the renamed categories and types in a table",
      [&request](Project& project, const std::string& file) {
        spdlog::info("Renamed in {}.",
                     counted(remap(project, read_renamings(file, request.encoding)), "answer", "answers"));
      });
  add("--restore", "FILE", "Bring back the answers of a backup, and keep any others",
      [&request](Project& project, const std::string& file) {
        spdlog::info("Restored {}.", counted(project.answers().restore(read_backup(file, request.encoding)),
                                             "answer", "answers"));
      })
      ->each([&request](const std::string& /*file*/) { request.may_start_project = true; });
}

ExitStatus run_answers(const AnswersRequest& request) {
  Project project(request.may_start_project ? request.project : Project::existing(request.project));
  if (!request.change) {
    request.show(project);
    return ExitStatus::done;
  }
  request.change(project);
  const ExitStatus status = refresh_and_log(project, request.threads);
  if (project.searched().empty())
    spdlog::info("The next `facetry discover` puts the answers in the reports.");
  log_attention(project.folder());
  return status;
}

Action define_answers(CLI::App& command) {
  const auto request = std::make_shared<AnswersRequest>();
  add_project_option(command, request->project);
  command.add_option("--category", request->subtree, "List or undo only in this category and those below it")
      ->type_name("PATH");
  command.add_option("--by", request->by, "Who settles. The default is you")->type_name("NAME");
  add_encoding_option(command, request->encoding);
  add_threads_option(command, request->threads);
  CLI::App& actions =
      *command.add_option_group("Actions", "Without one, the progress of each category is shown");
  actions.require_option(0, 1);
  add_listings(actions, *request);
  add_changes(actions, *request);
  return [request] { return run_answers(*request); };
}

const CommandRegistration kAnswersCommand("answers", {"Show, settle, undo and back up people's answers",
                                                      define_answers});

}  // namespace
}  // namespace facetry

#include <spdlog/spdlog.h>

#include <map>

#include "base/text.h"
#include "facetry/labelling.h"
#include "tools/cli/log.h"
#include "tools/cli/options.h"

namespace facetry {
namespace {

void print_answer_line(const Answer& answer, std::string_view remark = {}) {
  std::string line = fmt::format("{:>6}  {:.16}Z  {}  {}  {}{}: {}", answer.number, answer.at, answer.by,
                                 answer.sheet, answer.reply.applies_to.empty() ? "" : "all of ",
                                 display_name(answer.scope()), describe(answer));
  if (!answer.reply.note.empty()) line += fmt::format(" (note: {})", one_line(answer.reply.note));
  if (!remark.empty()) line += fmt::format(" [{}]", remark);
  fmt::print("{}\n", line);
}

void print_progress(const Scope& scope, const RunOptions& run) {
  constexpr std::string_view kRow = "{:>6} {:>6} {:>7} {:>9} {:>9} {:>8} {:>11}  {}\n";
  const std::vector<CategoryProgress> progress = labelling_progress(scope, run);
  const IdleAnswers idle = idle_answers(scope);
  fmt::print(kRow, "yes", "no", "skipped", "new types", "conflicts", "reserved", "values left", "category");
  for (const CategoryProgress& one : progress) {
    fmt::print(kRow, one.accepted, one.rejected, one.skipped, one.added_types, one.conflicts, one.reserved,
               fmt::format("{:.0f}", one.values_left), display_name(one.category));
  }
  std::map<std::string, std::size_t> by_person;
  for (const Answer& answer : answer_history(scope).answers) {
    if (answer.undone_at.empty()) ++by_person[answer.by];
  }
  fmt::print("\n");
  for (const auto& [person, answers] : by_person)
    fmt::print("{}: {}\n", person, counted(answers, "answer", "answers"));
  if (const std::size_t count = idle.conflicts.size(); count > 0)
    fmt::print("{} to settle: see --conflicts.\n", counted(count, "conflict", "conflicts"));
  if (const std::size_t count = idle.unmatched.size(); count > 0)
    fmt::print("{} anything: see --unmatched.\n",
               counted(count, "answer no longer matches", "answers no longer match"));
}

void print_history(const Scope& scope) {
  const auto [answers, renamings] = answer_history(scope);
  for (const Answer& answer : answers)
    print_answer_line(answer,
                      answer.undone_at.empty() ? "" : fmt::format("undone {:.16}Z", answer.undone_at));
  for (const auto& [category, type, new_name] : renamings) {
    if (type.empty()) fmt::print("Renamed the category {} to {}\n", display_name(category), new_name);
    if (!type.empty())
      fmt::print("Renamed the type {} to {} in {}\n", type, new_name,
                 category.empty() ? "all categories" : category);
  }
}

void print_conflicts(const Scope& scope) {
  const std::vector<Conflict> conflicts = idle_answers(scope).conflicts;
  for (const Conflict& conflict : conflicts) {
    for (const Answer& answer : conflict) print_answer_line(answer);
    fmt::print("\n");
  }
  fmt::print("{}\n", conflicts.empty()
                         ? "No conflicts."
                         : "None of these counts yet. Choose one of each group with --settle NUMBER.");
}

void print_unmatched(const Scope& scope) {
  const std::vector<Unmatched> all = idle_answers(scope).unmatched;
  for (const auto& [answer, reason] : all) print_answer_line(answer, reason);
  fmt::print(
      "{}\n",
      all.empty()
          ? "Every answer matches."
          : "These are kept, and count again once they match. For what was renamed, use --remap FILE.");
}

struct AnswersRequest {
  Scope scope;
  std::string by;
  Encoding encoding;
  int threads = 0;
  Action action = [this] {
    print_progress(scope, run());
    return ExitStatus::done;
  };

  [[nodiscard]] RunOptions run() const { return logged_run(threads); }

  void show(const std::function<void()>& print) {
    action = [print] {
      print();
      return ExitStatus::done;
    };
  }

  void change(const std::function<Updated()>& call) {
    action = [this, call] {
      const Updated updated = call();
      log_attention(scope.project);
      return log_failures(updated);
    };
  }
};

void add_readings(CLI::App& actions, AnswersRequest& request) {
  const auto add_list = [&](const char* name, void (*print)(const Scope&), const char* help) {
    actions.add_flag_callback(
        name, [&request, print] { request.show([&request, print] { print(request.scope); }); }, help);
  };
  add_list("--history", print_history, "List every answer, with its number, time, person and sheet");
  add_list("--conflicts", print_conflicts, "List the answers on which people disagree");
  add_list("--unmatched", print_unmatched, "List the answers whose category, type or value is gone");
  const auto back_up = [&request](const std::string& file) {
    request.show([&request, file] {
      spdlog::info("Wrote {} to {}.",
                   counted(back_up_answers(request.scope.project, file), "answer", "answers"), file);
    });
  };
  actions.add_option_function<std::string>("--backup", back_up, "Write all the answers to a new CSV file")
      ->type_name("FILE");
}

void add_changes(CLI::App& actions, AnswersRequest& request) {
  const auto add = [&](const char* name, const char* type, const char* help,
                       const std::function<Updated(const std::string&)>& call) {
    const auto choose = [&request, call](const std::string& text) {
      request.change([call, text] { return call(text); });
    };
    return actions.add_option_function<std::string>(name, choose, help)->type_name(type);
  };
  const auto undo = [&request](UndoBy kind) {
    return [&request, kind](const std::string& name) {
      return undo_answers(request.scope, kind, name, request.run());
    };
  };
  const std::filesystem::path& project = request.scope.project;
  add("--settle", "NUMBER", "Make this answer prevail in its conflict", [&](const std::string& number) {
    return settle(project, std::strtoll(number.c_str(), nullptr, 10), request.by, request.run());
  })->check(CLI::TypeValidator<std::int64_t>(""));
  add("--undo", "NUMBER", "Undo an answer, by its number or by its question's id", undo(UndoBy::answer));
  add("--undo-sheet", "NAME", "Undo a sheet's answers", undo(UndoBy::sheet));
  add("--undo-person", "NAME", "Undo a person's answers", undo(UndoBy::person));
  add("--release", "NAME", "Free the questions that are reserved for a person",
      [&](const std::string& person) {
        spdlog::info("Freed {}.", counted(release_questions(project, person), "question", "questions"));
        return Updated();
      });
  add("--remap", "FILE", "Make the answers follow the renamed categories and types in a table",
      [&](const std::string& file) { return remap_answers(project, file, request.encoding, request.run()); });
  add("--restore", "FILE", "Bring back the answers of a backup, and keep any others",
      [&](const std::string& file) {
        return restore_answers(project, file, request.encoding, request.run());
      });
}

Action define_answers(CLI::App& command) {
  const auto request = std::make_shared<AnswersRequest>();
  add_project_option(command, request->scope.project);
  command
      .add_option("--category", request->scope.category,
                  "List or undo only in this category and those below it")
      ->type_name("PATH");
  command.add_option("--by", request->by, "Who settles a conflict. The default is your login name")
      ->type_name("NAME");
  add_encoding_option(command, request->encoding);
  add_threads_option(command, request->threads);
  CLI::App& actions =
      *command.add_option_group("Actions", "Without an action, the progress of each category is shown");
  actions.require_option(0, 1);
  add_readings(actions, *request);
  add_changes(actions, *request);
  return [request] { return request->action(); };
}

const CommandRegistration kAnswersCommand("answers", {"Show, settle, undo and back up people's answers",
                                                      define_answers});

}  // namespace
}  // namespace facetry

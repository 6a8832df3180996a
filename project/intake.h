#pragma once

#include <span>
#include <string>
#include <vector>

#include "catalog/input_error.h"
#include "catalog/sheet.h"
#include "project/project.h"

namespace facetry {

struct IntakeOptions {
  std::string sheet;                        ///< Its name, for the history and for messages.
  std::string by;                           ///< Who answered the rows that name no reviewer.
  std::vector<std::string> new_types = {};  ///< Meant as new, though they are nearly existing names.
  bool is_dry_run = false;
  bool may_come_again = true;  ///< As a file may. Then what it said before counts only once.
  /// Whether `by` is only the login, which several people may share. Its rows then overturn no other sheet's.
  bool is_name_guessed = false;
};

struct Intake {
  std::vector<Answer> added;
  int repeated = 0;                                            ///< Answers that had been given before.
  int left_undone = 0;                                         ///< Those that had been undone since, too.
  std::vector<std::pair<std::string, std::string>> new_types;  ///< With their categories.
  std::vector<Overturning> overturned;
};

/// A sheet's faults, as one message and row by row.
class RefusedRows : public InputError {
 public:
  struct Fault {
    int row = 0;
    std::string problem;
    std::string near_type = {};  ///< The existing type that a new one may be meant for.
  };

  RefusedRows(const std::string& sheet, std::vector<Fault> faults);

  [[nodiscard]] const std::vector<Fault>& faults() const { return faults_; }

 private:
  std::vector<Fault> faults_;
};

/// Stores the answers of all the rows, or throws RefusedRows and stores none.
Intake take_answers(Project& project, std::span<const FilledRow> rows, const IntakeOptions& options);

}  // namespace facetry

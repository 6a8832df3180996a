#pragma once

#include <span>
#include <string>
#include <vector>

#include "facetry/input.h"
#include "facetry/labelling.h"
#include "io/answers/sheet.h"
#include "project/project.h"

namespace facetry {

struct IntakeOptions {
  std::string sheet;  ///< The sheet's name, for the history and for messages.
  std::string by;     ///< Who answered the rows that name no reviewer.
  std::vector<std::string> new_types =
      {};  ///< Names that are confirmed as new types, though they resemble existing ones.
  bool is_dry_run = false;
  /// Whether the same sheet may be given again, in which case its earlier answers count only once.
  bool may_come_again = true;
  /// Whether `by` is only the login, which several people may share. The rows may then overturn only what the
  /// same file said.
  bool is_name_guessed = false;
  /// The sheet's path, which tells apart two people's copies that have the same name.
  std::string path = {};
};

/// Stores the answers of all the rows, or throws RefusedRows and stores none.
Intake take_answers(Project& project, std::span<const FilledRow> rows, const IntakeOptions& options);

}  // namespace facetry

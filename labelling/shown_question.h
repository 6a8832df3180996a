#pragma once

#include <span>
#include <stdexcept>

#include "catalog/renaming.h"
#include "catalog/sheet.h"
#include "keywords/vocabulary.h"

namespace facetry {

/// What is wrong with one row, and the remedy.
class RowError : public std::runtime_error {
 public:
  explicit RowError(const std::string& problem, std::string type = {})
      : std::runtime_error(problem), near_type(std::move(type)) {}

  std::string near_type;  ///< The existing type that a new one may be meant for.
};

/// The question of a report's row that the project no longer has, if the row's cells give its id again.
std::optional<Question> question_in_cells(const FilledRow& row, std::span<const Renaming> renamings,
                                          Vocabulary& vocabulary);

/// The question that a row answers, from the wordings in which its id has been `asked`. The id decides, as a
/// spreadsheet may have spoilt the other cells. Throws RowError if they were typed over, or sorted apart from
/// it.
Question shown_question(const FilledRow& row, std::span<const Question> asked,
                        std::span<const Renaming> renamings, Vocabulary& vocabulary);

}  // namespace facetry

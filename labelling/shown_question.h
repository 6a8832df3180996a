#pragma once

#include <span>
#include <stdexcept>

#include "catalog/renaming.h"
#include "io/answers/sheet.h"
#include "keywords/words/vocabulary.h"

namespace facetry {

/// What is wrong with one row, and the remedy.
class RowError : public std::runtime_error {
 public:
  explicit RowError(const std::string& problem, std::string type = {})
      : std::runtime_error(problem), near_type(std::move(type)) {}

  std::string near_type;  ///< The existing type that a new one may be meant for.
};

/// Rebuilds a question that the project no longer has from a report's row, provided that the row's cells give
/// the same id again.
std::optional<Question> question_in_cells(const FilledRow& row, std::span<const Renaming> renamings,
                                          Vocabulary& vocabulary);

/// Returns the question that a row answers, from the wordings in which its id has been `asked`. The id
/// decides, as a spreadsheet may have altered the other cells. Throws RowError if those cells were typed
/// over, or were sorted without the id.
Question shown_question(const FilledRow& row, std::span<const Question> asked,
                        std::span<const Renaming> renamings, Vocabulary& vocabulary);

}  // namespace facetry

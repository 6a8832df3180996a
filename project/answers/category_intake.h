#pragma once

#include <map>
#include <string>
#include <vector>

#include "labelling/questions.h"
#include "project/answers/intake.h"

namespace facetry {

/// A sheet's latest stored answers, including undone ones, by question id and normalised reviewer name.
using SheetHistory = std::map<std::pair<std::string, std::string>, Answer>;

/// The data that all the categories of one sheet share.
struct IntakeContext {
  Project* project = nullptr;
  const IntakeOptions* options = nullptr;
  std::vector<Renaming> renamings;
  SheetHistory history;
  Intake* intake = nullptr;
};

/// Turns the rows of one category into answers. The context must outlive it.
class CategoryIntake {
 public:
  CategoryIntake(const IntakeContext& context, const std::string& category);

  /// Turns one row into answers. `asked` holds the wordings in which its question was asked, and is empty for
  /// a row of a report. A row with `same_as` must come after the row that it names. Throws RowError.
  void take(FilledRow row, std::vector<Question> asked);

  /// The stored answers that the rows overturn.
  [[nodiscard]] std::vector<Overturning> overturned() const;

 private:
  void take(Answer answer, bool was_denied = false);
  void reject_deleted_values(const Answer& pattern, const Question& asked);
  [[nodiscard]] const Answer* accepted_as(const std::string& wording) const;
  [[nodiscard]] Question question_about(const std::string& type, const std::string& value) const;
  void require_taxonomy() const;
  void find_type(Answer& answer, bool was_denied);
  void find_host(Answer& answer);
  [[nodiscard]] const Question* unanswered_proposal(const std::string& key) const;

  const IntakeContext* context_;
  Project* project_;
  std::string category_;
  std::vector<AttributeType> types_;
  std::vector<CandidateQuestion> candidates_;
  /// The taxonomy's type names, followed by those that answers have added.
  std::vector<std::string> type_names_;
  std::vector<Answer> earlier_;  ///< The answers so far, stored or pending.
  std::vector<Answer> pending_;
  std::vector<Answer> taken_;  ///< This sheet's answers, including repeats.
};

}  // namespace facetry

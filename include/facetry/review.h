#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "facetry/labelling.h"
#include "facetry/tagging.h"

// What an interactive front, such as the review pages, needs for people who answer one question at a time.
namespace facetry {

/// A question that the findings raise.
struct CandidateQuestion {
  Question question;
  float probability = 0;  ///< The probability that the answer is yes.
  float type_score = 1;   ///< For a `member` question, the score of the proposed type.
  /// Similar known values or, for a `member` question, other members of the type.
  std::vector<std::string> similar_to = {};
  Status status = Status::review;
  int coverage_gain = 0;
  std::vector<std::string> more_examples = {};
  /// For a `member` question, how many other members of the type were skipped or are reserved.
  int passed_over = 0;
};

/// What both the HTML report and the served pages show of a category.
struct CategoryPage {
  std::string summary;  ///< The category's line in the index, as JSON.
  std::string
      overview;  ///< Its proposals and pictures, as JSON that is compressed with zlib and encoded in Base64.
};

/// Questions about one category, with the types and parent categories that a correction can name.
struct Cards {
  std::vector<CandidateQuestion> questions;
  std::vector<AttributeType> types;  ///< The taxonomy's types, with all that was accepted.
  std::vector<std::string> parents;  ///< The categories above this one.
};

/// A person's reply to a question as they saw it.
struct CardAnswer {
  Question question;
  std::string verdict = {};  ///< `yes`, `no` or `skip`. It may be empty beside a correction.
  Reply corrections = {};    ///< The `verdict` inside this reply is ignored.
  /// If this names a type, a member of a proposed type is judged only as a value of the named type.
  std::string under_type = {};
};

/// One step of drilling down from categories to offers.
struct CatalogueView {
  std::string query = {};
  std::string within = {};  ///< The category that has been entered.
  float min_confidence = 0;
  std::map<Facet, std::string> chosen = {};  ///< An empty value chooses the listings that have none.
  std::optional<Facet> by = {};              ///< The facet to count by. The default is the next one down.
};

struct LearningStatus {
  bool is_busy = false;
  std::string failure;  ///< Why the last update of the reports failed, if it did.
};

/// A project that people are reviewing. It updates the reports in the background, and keeps one person's
/// questions out of the others' queues. Its functions may be called from many threads, and see what other
/// commands have done. They throw InputError for an unknown category or an empty name.
class Review {
 public:
  /// Throws InputError if the folder has neither reports nor tags.
  explicit Review(const std::filesystem::path& project, const RunOptions& run = {});
  Review(const Review&) = delete;
  Review& operator=(const Review&) = delete;
  ~Review();

  [[nodiscard]] LearningStatus learning() const;

  /// The `summary` of each category's page.
  [[nodiscard]] std::vector<std::string> summaries() const;
  [[nodiscard]] CategoryPage page(const std::string& category) const;
  [[nodiscard]] SearchResult catalogue(const CatalogueView& view) const;

  /// The next few questions for a person.
  [[nodiscard]] Cards queue(const std::string& category, const std::string& person);
  /// Returns the rows of the reports, except those that were answered after the reports were written.
  [[nodiscard]] Cards proposals(const std::string& category, const std::string& person) const;
  [[nodiscard]] std::vector<Conflict> conflicts(const std::string& category) const;

  /// Stores all the answers and returns their numbers, or throws RefusedRows and stores none.
  std::vector<std::int64_t> answer(const std::string& category, const std::string& person,
                                   const std::vector<CardAnswer>& answers,
                                   const std::vector<std::string>& new_types);
  /// Undoes the numbered answers that this person gave, and returns how many were undone.
  std::size_t undo(const std::string& category, const std::string& person,
                   const std::set<std::int64_t>& numbers);
  /// Makes an answer prevail in its conflict, and returns the number of the settlement.
  std::int64_t settle(std::int64_t number, const std::string& person);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace facetry

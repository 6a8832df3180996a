#pragma once

#include <absl/container/flat_hash_map.h>
#include <filesystem>
#include <map>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "catalog/category.h"
#include "facetry/input.h"

namespace facetry {

/// The form in which answer keys hold values, without case or punctuation: `Men's 16.1MP` is `mens 16 1 mp`.
std::string answer_form(std::string_view text);

/// All the right values of one category. Every phrase here is in answer form.
class AnswerKey {
 public:
  using ValuesByType = std::map<std::string, std::set<std::string>>;

  /// The key is complete for phrases in at least `judged_from` of the listings, other than the `unsure`.
  AnswerKey(ValuesByType values, std::set<std::string> unsure, std::span<const Listing> listings,
            int judged_from);

  /// A key that judges only its values and the `wrong` phrases, as people's answers do.
  static AnswerKey of_answers(ValuesByType values, std::set<std::string> wrong,
                              std::span<const Listing> listings);

  [[nodiscard]] const ValuesByType& values() const { return values_; }
  [[nodiscard]] bool is_unsure(const std::string& phrase) const { return unsure_.contains(phrase); }
  [[nodiscard]] bool is_too_rare(const std::string& phrase) const;
  /// How many listings hold a phrase.
  [[nodiscard]] int listings(const std::string& phrase) const;

 private:
  ValuesByType values_;
  std::set<std::string> unsure_;
  std::set<std::string> judged_;                    ///< The phrases that are judged however rare they are.
  absl::flat_hash_map<std::size_t, int> listings_;  ///< By the hash of a phrase.
  int judged_from_;
};

struct SolvedCategory {
  std::string suite;
  Category category;
  AnswerKey answers;
  bool is_partial =
      false;  ///< Whether the key lacks many right values, so that a phrase which it lacks may be one.
};

/// Reads a folder that holds `listings.csv`, `taxonomy.csv`, `gold.csv` and perhaps `judged_from.json`.
/// Throws InputError if a file is missing or malformed.
std::vector<SolvedCategory> read_suite(const std::filesystem::path& folder, const Encoding& encoding = {});

}  // namespace facetry

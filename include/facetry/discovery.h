#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "facetry/findings.h"
#include "facetry/input.h"

// Finding the values, types and synonyms that a taxonomy lacks.
namespace facetry {

enum class Method : std::uint8_t { default_method, published };

inline constexpr float kPercentile = 90;
inline constexpr float kPrecision = 0.9F;

/// An option that is left out stays as it was in the project, or else has its default.
struct DiscoverOptions {
  Input input = {};
  std::filesystem::path project = {};  ///< The project folder. Without one, nothing is kept on disk.
  std::optional<Method> method = {};
  std::optional<float> percentile = {};  ///< A confident row scores above this percentile.
  std::optional<float> precision = {};   ///< The share of confident rows that should be right.
  std::optional<std::uint32_t> seed = {};
  std::optional<std::filesystem::path> link_model = {};  ///< An empty path stands for the shipped model.
  std::optional<VectorChoice> vectors = {};
  /// Whether the result holds the rows of the reports. Turn it off to keep memory from growing with the
  /// number of categories.
  bool returns_rows = true;
};

struct DiscoverResult {
  std::vector<CategoryResult> categories;
  bool lacked_vectors = false;  ///< Whether the default method ran without pretrained vectors.
  double seconds = 0;
  bool lacked_encoder = false;  ///< Whether it had vectors, but not those that the span encoder needs.
};

/// Takes the input into the project, searches its categories, and writes the reports.
DiscoverResult discover(const DiscoverOptions& options, const RunOptions& run = {});

struct SimilarOptions {
  std::filesystem::path project;
  std::string term;
  std::string category = {};  ///< Limits the search to this category and those below it.
  /// Two terms that make the question an analogy: with `small` and `S`, the term `large` finds `L`.
  std::optional<std::pair<std::string, std::string>> analogy = {};
  std::size_t top = 10;
};

struct SimilarTerm {
  Term term;
  float score = 0;
  /// How this term's spelling relates to the queried term's, or empty if they are unrelated.
  std::string relation;
};

struct SimilarTerms {
  std::string category;
  Term asked;
  std::optional<std::pair<std::string, std::string>>
      analogy;  ///< The analogy's two terms, as the category's listings spell them.
  std::vector<SimilarTerm> nearest;
};

/// Finds a term's nearest terms in each category that has it. Throws InputError if no category has it.
std::vector<SimilarTerms> find_similar(const SimilarOptions& options, const RunOptions& run = {});

struct ShardOptions {
  TableInput counts;           ///< A table of `category` and `rows`.
  std::size_t rows = 200'000;  ///< About how many rows a shard should have.
  Encoding encoding = {};
};

/// Assigns each row of the table a shard number. Each shard can be searched independently of the others.
std::vector<int> shard(const ShardOptions& options);

struct MergeOptions {
  std::filesystem::path project;
  std::vector<std::filesystem::path> parts;  ///< Projects that have searched different categories.
  /// The default is the parts' taxonomy, or the project's if they have none.
  std::optional<TableInput> taxonomy = {};
  Encoding encoding = {};
};

struct MergeResult {
  std::size_t categories = 0;
  std::vector<CategoryResult>
      updated;  ///< The categories whose taxonomy or answers differed from their part's.
};

/// Replaces the project's listings by those of the parts, and takes over what the parts derived from them.
MergeResult merge(const MergeOptions& options, const RunOptions& run = {});

}  // namespace facetry

#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace facetry {

// The names of the reports in a project folder.
inline constexpr std::string_view kValuesReport = "proposed_values.csv";
inline constexpr std::string_view kNewTypesReport = "new_types.csv";
inline constexpr std::string_view kSynonymsReport = "synonyms.csv";
inline constexpr std::string_view kHtmlReport = "report.html";
inline constexpr std::string_view kRunRecord = "run.json";

enum class Status { review, confident, accepted, conflict };

/// The status as the reports spell it.
std::string status_name(Status status);

/// A phrase as sellers wrote it.
struct Phrase {
  std::string key;   ///< The key is the same for all spellings and in every run, so row ids are made from it.
  std::string text;  ///< The commonest spelling.
  std::vector<std::string> variants;
  int listings = 0;
  std::string example;
  std::vector<std::string> more_examples = {};
};

struct ProposedValue {
  std::string attribute_type;
  Phrase phrase;
  float score = 0;
  Status status = Status::review;
  int coverage_gain = 0;
  std::vector<std::string> similar_to;
};

struct NewTypeMember {
  Phrase phrase;
  float score = 0;
};

/// A merge in a dendrogram, with the distance between its two branches. With n leaves, merge i is branch n +
/// i.
struct DendrogramMerge {
  int left = 0;
  int right = 0;
  float height = 0;
};

/// A name that a proposed type might have.
struct NameCandidate {
  std::string name;
  float score = 0;  ///< A name that fits every member scores about 1, whatever its source.
};

struct NewType {
  std::string suggested_name;
  float score = 0;
  std::vector<NewTypeMember> members;
  std::vector<DendrogramMerge> tree =
      {};  ///< The dendrogram, whose leaves are the first entries of `members`.
  std::vector<NameCandidate> own_names = {};  ///< The candidate names that do not come from the taxonomy.
};

struct ProposedSynonym {
  std::string attribute_type;
  std::string value;  ///< The known value, as the taxonomy spells it.
  Phrase synonym;
  float score = 0;
  Status status = Status::review;
};

/// How many listings hold a value of a type.
struct Coverage {
  std::string attribute_type;
  int known = 0;      ///< Listings with a known value.
  int accepted = 0;   ///< Listings with a known or accepted value.
  int confident = 0;  ///< Listings with a known, accepted or confident value.
};

/// A value's position, before and after training, on a 2D map where similar values lie close. Each axis runs
/// from 0 to 1.
struct MapPoint {
  std::string text;
  std::string attribute_type;
  bool is_known = false;
  std::array<float, 2> before = {};
  std::array<float, 2> after = {};
};

/// How a term is related to its attribute type.
enum class TermRole : std::uint8_t { known, proposed, synonym, in_new_type };

/// One sense of a term: its use as a value of one type. An ambiguous term has several senses.
struct TermSense {
  TermRole role = TermRole::known;
  std::string type;  ///< The type's name. A new type has its number in the report, and any suggested name.
  float score = 1;
  int listings = 0;
  std::string example = {};  ///< An example is given only where it tells the term's senses apart.
};

struct TermLink {
  int term = 0;      ///< The linked term's index in the glossary.
  float weight = 0;  ///< The link's strength, from 0 to 1.
};

struct Term {
  std::string text;
  int listings = 0;
  std::vector<TermSense> senses = {};
  std::vector<TermLink> alike = {};  ///< The terms that could replace this one, nearest first.
  /// The terms that co-occur with this one more than at random, weighted by their share of its listings.
  std::vector<TermLink> companions = {};
};

/// A category's terms and their links, which can be queried without the listings.
using Glossary = std::vector<Term>;

/// The result of one category's job. Every list is in the order of the reports.
struct Findings {
  std::vector<ProposedValue> values;
  std::vector<NewType> new_types;
  std::vector<ProposedSynonym> synonyms;
  Glossary glossary;
  std::vector<Coverage> coverage;
  std::vector<MapPoint> map;
  std::vector<std::string> notes;  ///< Why a report is short or empty.
  std::vector<std::pair<std::string, int>> counts;
  std::vector<std::pair<std::string, double>> stage_seconds;
  /// Whether the findings came from the cache, which keeps no `counts` or `stage_seconds`.
  bool is_reused = false;
};

/// How many rows a category has in the reports.
struct RowCounts {
  std::size_t values = 0;
  std::size_t new_values = 0;  ///< The proposed values that are not yet accepted.
  std::size_t confident = 0;
  std::size_t new_types = 0;
  std::size_t synonyms = 0;
  std::size_t new_synonyms = 0;
};

/// The outcome of one category's job.
struct CategoryResult {
  std::string category;  ///< The category's name, as the listings spell it.
  std::size_t listings = 0;
  Findings findings;  ///< The findings are empty after a failure.
  std::optional<std::string> failure;
  double seconds = 0;
  RowCounts rows = {};
};

}  // namespace facetry
